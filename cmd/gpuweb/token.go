package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// personalToken is the same at each start, so that an open page survives a restart. If it cannot be kept, it is new.
func personalToken() string {
	folder, err := os.UserConfigDir()
	var token string
	if err == nil {
		token, err = keptToken(filepath.Join(folder, "gpuweb", "token"))
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "gpuweb: warning: the token will change at the next start: %v\n", err)
		return rand.Text()
	}
	return token
}

// keptToken reads the file at path, which it makes if there is none.
func keptToken(path string) (string, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err = makeToken(path); err == nil || errors.Is(err, fs.ErrExist) { // Another server was first.
			info, err = os.Stat(path)
		}
	}
	if err != nil {
		return "", err
	}
	if runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 { // There, the folder is the user's alone.
		return "", fmt.Errorf("other users have access to %s; delete it", path)
	}
	text, err := os.ReadFile(path)
	token := strings.TrimSpace(string(text))
	if err == nil && len(token) < minTokenLength {
		err = fmt.Errorf("%s holds no token; delete it", path)
	}
	return token, err
}

func makeToken(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, discard := newDraft(filepath.Dir(path))
	defer discard()
	if err := os.WriteFile(draft, []byte(rand.Text()+"\n"), 0o600); err != nil {
		return err
	}
	return os.Link(draft, path) // Unlike a rename, it replaces nothing.
}
