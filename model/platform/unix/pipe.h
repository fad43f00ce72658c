#pragma once

#include <QtGlobal>

namespace tf {

/// A pipe that the programs which we start do not inherit. A closed end is -1.
struct Pipe
{
    Pipe() = default;
    ~Pipe();
    Q_DISABLE_COPY_MOVE(Pipe)

    bool open();
    static void close(int &end);

    int readEnd = -1;
    int writeEnd = -1;
};

} // namespace tf
