//go:build linux

package browsertests

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

type object = map[string]any

// driverCommand is a command of WebDriver, by its name in Firefox's Marionette and its path over HTTP.
type driverCommand struct{ name, path string }

var (
	navigate       = driverCommand{"WebDriver:Navigate", "/url"}
	executeScript  = driverCommand{"WebDriver:ExecuteScript", "/execute/sync"}
	performActions = driverCommand{"WebDriver:PerformActions", "/actions"}
	setWindowRect  = driverCommand{"WebDriver:SetWindowRect", "/window/rect"}
)

// driver sends a command to a browser, and returns the value of its answer.
type driver func(command driverCommand, parameters object) (json.RawMessage, error)

// launch runs a program, with a home of its own, until the test ends, and waits until it listens.
func launch(t *testing.T, home, address string, words ...string) net.Conn {
	t.Helper()
	log, err := os.Create(filepath.Join(home, "output"))
	must(t, err)
	process := exec.Command("env", append([]string{"HOME=" + home, "TMPDIR=" + home, "XDG_RUNTIME_DIR=" + home}, words...)...)
	process.Stdout, process.Stderr = log, log
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that all its children can be ended
	must(t, process.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-process.Process.Pid, syscall.SIGTERM)
		_ = process.Wait()
		if said, _ := os.ReadFile(log.Name()); t.Failed() {
			t.Logf("the browser said:\n%s", said)
		}
		must(t, log.Close())
	})
	var connection net.Conn
	eventually(t, "the browser to start", func() bool {
		connection, err = net.Dial("tcp", address)
		return err == nil
	})
	t.Cleanup(func() { _ = connection.Close() })
	return connection
}

// newHome is not the test's own folder, which must be still when the test ends.
func newHome(t *testing.T) string {
	home, err := os.MkdirTemp(scratch, "home")
	must(t, err)
	return home
}

// firefoxPreferences turn off what Firefox fetches on its own, beyond what Marionette turns off.
const firefoxPreferences = `
user_pref("marionette.port", %[1]s);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", %[2]s);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", %[2]s);
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.trr.mode", 5);
user_pref("network.dns.disablePrefetch", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("dom.security.https_first", false);
user_pref("dom.push.connection.enabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("app.normandy.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("datareporting.usage.uploadEnabled", false);
user_pref("browser.safebrowsing.provider.mozilla.updateURL", "");
user_pref("browser.region.network.url", "");
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.topsites.contile.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("extensions.systemAddon.update.enabled", false);
`

func portOf(address string) string { return address[strings.LastIndex(address, ":")+1:] }

// startFirefox speaks Marionette: JSON arrays, each after its length and a colon.
func startFirefox(t *testing.T, proxy string) driver {
	path := cmp.Or(os.Getenv("BPLAB_FIREFOX"), findProgram("firefox-esr", "firefox"))
	need(t, path != "", "no Firefox on PATH: install firefox-esr, or name one in BPLAB_FIREFOX")
	home, address := newHome(t), freeAddress(t)
	must(t, os.WriteFile(filepath.Join(home, "user.js"), fmt.Appendf(nil, firefoxPreferences, portOf(address), portOf(proxy)), 0o644))
	// A released Firefox heeds services.settings.server only with this variable.
	connection := launch(t, home, address, "MOZ_REMOTE_SETTINGS_DEVTOOLS=1", path, "--headless", "--marionette", "--no-remote", "--profile", home)
	reader := bufio.NewReader(connection)
	receive := func(into any) {
		must(t, connection.SetDeadline(time.Now().Add(patience)))
		prefix, err := reader.ReadString(':')
		must(t, err)
		length, err := strconv.Atoi(strings.TrimSuffix(prefix, ":"))
		must(t, err)
		message := make([]byte, length)
		_, err = io.ReadFull(reader, message)
		must(t, err)
		must(t, json.Unmarshal(message, into))
	}
	send := func(command driverCommand, parameters object) (json.RawMessage, error) {
		message, _ := json.Marshal([]any{0, 1, command.name, parameters})
		_, err := fmt.Fprintf(connection, "%d:%s", len(message), message)
		must(t, err)
		var failure struct{ Error, Message string }
		var result struct{ Value json.RawMessage }
		if receive(&[]any{nil, nil, &failure, &result}); failure.Error != "" {
			return nil, fmt.Errorf("%s: %s", failure.Error, failure.Message)
		}
		return result.Value, nil
	}
	receive(new(any)) // its greeting
	_, err := send(driverCommand{name: "WebDriver:NewSession"}, object{})
	must(t, err)
	return send
}

// startWebKit speaks WebDriver over HTTP. WebKitGTK has no headless mode, so it gets a display of its own.
func startWebKit(t *testing.T, proxy string) driver {
	need(t, findProgram("WebKitWebDriver") != "" && findProgram("xvfb-run") != "", "no WebKitGTK: install webkit2gtk-driver, xvfb and xauth")
	address := freeAddress(t)
	launch(t, newHome(t), address, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1", "GDK_BACKEND=x11",
		"xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver", "--port="+portOf(address))
	client, session := http.Client{Timeout: patience}, "http://"+address+"/session"
	send := func(command driverCommand, parameters object) (json.RawMessage, error) {
		body, _ := json.Marshal(parameters)
		response, err := client.Post(session+command.path, "application/json", bytes.NewReader(body))
		must(t, err)
		var answer struct{ Value json.RawMessage }
		must(t, json.NewDecoder(response.Body).Decode(&answer))
		must(t, response.Body.Close())
		if response.StatusCode != http.StatusOK {
			return nil, fmt.Errorf("%s", answer.Value)
		}
		return answer.Value, nil
	}
	value, err := send(driverCommand{}, object{"capabilities": object{"alwaysMatch": object{
		"proxy": object{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy},
	}}})
	must(t, err)
	var opened struct{ SessionID string }
	must(t, json.Unmarshal(value, &opened))
	session += "/" + opened.SessionID
	return send
}
