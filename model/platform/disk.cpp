#include "model/platform/disk.h"

#include <cerrno>
#include <system_error>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tf {

Status syncToDisk(QFileDevice &file)
{
    if (!file.flush())
        return Error{file.errorString()};
#ifdef Q_OS_WIN
    const int result = _commit(file.handle());
#else
    const int result = fsync(file.handle());
#endif
    if (result != 0)
        return Error{QString::fromStdString(std::generic_category().message(errno))};
    return {};
}

} // namespace tf
