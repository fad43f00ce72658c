#include "model/platform/usage.h"

#include "model/platform/windows/handle.h"

#include <psapi.h>

namespace tf {

Usage usageOf(qint64 processId)
{
    const Handle process(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, DWORD(processId)));
    PROCESS_MEMORY_COUNTERS memory{};
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    if (!process || !K32GetProcessMemoryInfo(process.get(), &memory, sizeof memory)
        || !GetProcessTimes(process.get(), &unused, &unused, &kernel, &user))
        return {};
    const auto seconds = [](FILETIME time) {
        return double(quint64(time.dwHighDateTime) << 32 | time.dwLowDateTime) / 1e7;
    };
    return {double(memory.PeakWorkingSetSize) / (1 << 20), seconds(kernel) + seconds(user)};
}

} // namespace tf
