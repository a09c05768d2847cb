package confine

import (
	"fmt"
	"os"

	"github.com/landlock-lsm/go-landlock/landlock"
	llsyscall "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

func landlockVersion() (int, error) {
	version, err := llsyscall.LandlockGetABIVersion()
	if err != nil {
		return 0, fmt.Errorf("%w: that needs Linux 5.13 or later with Landlock switched on (%w)", ErrUnavailable, err)
	}
	return version, nil
}

// restrictThread puts the calling thread under the policy, for good. The library's own Restrict would
// confine the whole process.
func (p Policy) restrictThread() error {
	version, err := landlockVersion()
	if err != nil {
		return err
	}
	var rules []landlock.Rule
	for _, path := range p.Read {
		rules = append(rules, ruleFor(path, landlock.ROFiles, landlock.RODirs))
	}
	// Package exec opens the null device for a stream that is not given.
	for _, path := range append([]string{os.DevNull}, p.Write...) {
		rule := ruleFor(path, landlock.RWFiles, landlock.RWDirs).WithIoctlDev()
		// Version 1 cannot allow moves between folders, and the library would then confine nothing.
		if version > 1 && isFolder(path) {
			rule = rule.WithRefer()
		}
		rules = append(rules, rule)
	}
	ruleset, flags, err := landlock.V6.BestEffort().NewRulesetFD(rules...)
	if err != nil {
		return fmt.Errorf("confining a program: %w", err)
	}
	if ruleset < 0 {
		return ErrUnavailable
	}
	defer unix.Close(ruleset)
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return os.NewSyscallError("prctl", err)
	}
	return os.NewSyscallError("landlock_restrict_self", llsyscall.LandlockRestrictSelf(ruleset, flags))
}

func ruleFor(path string, file, folder func(...string) landlock.FSRule) landlock.FSRule {
	if isFolder(path) {
		return folder(path).IgnoreIfMissing()
	}
	return file(path).IgnoreIfMissing()
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
