package room

import (
	"errors"
	"os"
	"strings"
	"sync"
)

// revokedFile lists the passes that were given up, one a line. It lies beside the secret and not in
// the store, which may be full, cleared or set aside.
const revokedFile = "teacher.revoked"

// revoked is that list. It holds passes without their signatures.
type revoked struct {
	path   string
	passes sync.Map
}

func loadRevoked(path string) (*revoked, error) {
	list := &revoked{path: path}
	content, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, err
	}
	for pass := range strings.FieldsSeq(string(content)) {
		list.passes.Store(pass, true)
	}
	return list, nil
}

func (list *revoked) has(pass string) bool {
	_, found := list.passes.Load(pass)
	return found
}

// add takes effect at once. If it fails, that lasts only until a restart.
func (list *revoked) add(pass string) error {
	list.passes.Store(pass, true)
	file, err := os.OpenFile(list.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString("\n" + pass) // the last line may have been cut short
	return errors.Join(err, file.Sync(), file.Close())
}
