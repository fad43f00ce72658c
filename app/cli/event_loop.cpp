#include "app/cli/event_loop.h"

#include "model/base/text.h"
#include "model/platform/interrupt.h"

namespace tf {

ExitCode runUntilDone(QEventLoop &loop, ExitCode whenInterrupted)
{
    const Interrupt interrupt;
    const std::stop_callback onInterrupt(interrupt.token(), [&] {
        QMetaObject::invokeMethod(&loop, [&loop, whenInterrupted] {
            loop.exit(whenInterrupted == Success
                          ? Success
                          : report({Tr::tr("interrupted")}, whenInterrupted));
        });
    });
    return ExitCode(loop.exec());
}

} // namespace tf
