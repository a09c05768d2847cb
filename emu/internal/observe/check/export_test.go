package check

// LimitHistory lowers the limit on the record of accesses.
func (c *Checker) LimitHistory(bytes int) { c.history.limit = bytes }

// Held counts the pages of that record, and the groups that have storage.
func (c *Checker) Held() (pages, groups int) {
	return len(c.history.pages), len(c.groups) + len(c.spare)
}
