package server

import (
	"fmt"
	"net"
	"testing"
)

func TestTheAddressOnTheDefaultRouteComesFirst(t *testing.T) {
	on := func(ip, hardware string, flags net.Flags) ownAddress {
		mac, _ := net.ParseMAC(hardware)
		return ownAddress{net.ParseIP(ip), net.Interface{HardwareAddr: mac, Flags: flags}}
	}
	own := []ownAddress{
		on("127.0.0.1", "", net.FlagRunning|net.FlagLoopback),
		on("198.18.0.1", "", net.FlagRunning|net.FlagPointToPoint), // a VPN
		on("192.168.56.1", "0a:00:27:00:00:0c", net.FlagRunning),   // VirtualBox
		on("10.1.1.9", "3c:7c:3f:00:00:01", net.FlagUp),            // unplugged
		on("169.254.3.3", "3c:7c:3f:00:00:02", net.FlagRunning),
		on("192.168.137.1", "a6:c3:f0:00:00:03", net.FlagRunning), // the laptop's own hotspot
		on("2001:db8::7", "a4:c3:f0:00:00:04", net.FlagRunning),
		on("10.20.30.7", "a4:c3:f0:00:00:04", net.FlagRunning),
	}
	for routed, want := range map[string]string{
		"10.20.30.7":   "[10.20.30.7 192.168.137.1 192.168.56.1 198.18.0.1]",
		"none":         "[192.168.137.1 10.20.30.7 192.168.56.1 198.18.0.1]",
		"198.18.0.1":   "[192.168.137.1 10.20.30.7 192.168.56.1 198.18.0.1]",
		"192.168.56.1": "[192.168.56.1 192.168.137.1 10.20.30.7 198.18.0.1]", // as in a virtual machine
	} {
		if got := fmt.Sprint(likeliestFirst(own, net.ParseIP(routed))); got != want {
			t.Errorf("with the default route on %s: %s, want %s", routed, got, want)
		}
	}
}
