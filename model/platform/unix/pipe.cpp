#include "model/platform/unix/pipe.h"

#include <array>
#include <fcntl.h>
#include <unistd.h>
#include <utility>

namespace tf {

Pipe::~Pipe()
{
    close(readEnd);
    close(writeEnd);
}

bool Pipe::open()
{
    std::array<int, 2> ends{-1, -1};
#ifdef Q_OS_DARWIN
    const bool isOpen = pipe(ends.data()) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0
                        && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#else
    const bool isOpen = pipe2(ends.data(), O_CLOEXEC) == 0;
#endif
    readEnd = ends[0];
    writeEnd = ends[1];
    return isOpen;
}

void Pipe::close(int &end)
{
    if (end >= 0)
        ::close(std::exchange(end, -1));
}

} // namespace tf
