package radeon

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gpuweb/gpuweb/hwbridge/internal/radeon/drm"
)

// whyNoRecovery names the kernel parameter that keeps a driver from resetting a hung card, or is empty.
// amdgpu's default is to reset only later generations.
func whyNoRecovery(system drm.System, driver string) string {
	if driver == "amdgpu" {
		if setting, err := strconv.Atoi(system.Parameter(driver, "gpu_recovery")); err != nil || setting < 1 {
			return "amdgpu does not reset a hung Southern Islands card unless Linux is started with amdgpu.gpu_recovery=1"
		}
	}
	timeout := system.Parameter(driver, "lockup_timeout")
	if driver == "amdgpu" && strings.Contains(timeout, "-") || driver == "radeon" && timeout == "0" {
		return fmt.Sprintf("%s may never reset a hung card, since Linux was started with %[1]s.lockup_timeout=%s", driver, timeout)
	}
	return ""
}
