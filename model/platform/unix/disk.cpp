#include "model/platform/disk.h"

#include <cerrno>
#include <csignal>
#include <unistd.h>

namespace tf {

Status syncToDisk(QFileDevice &file)
{
    if (!file.flush())
        return Error{file.errorString()};
    return fsync(file.handle()) == 0 ? Status() : Error{qt_error_string(errno)};
}

void surviveFileSizeLimit()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace tf
