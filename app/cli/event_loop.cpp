#include "app/cli/event_loop.h"

#include "app/cli/interrupt.h"
#include "model/base/text.h"

namespace tf {

ExitCode runUntilDone(QEventLoop &loop)
{
    const Interrupt interrupt;
    const std::stop_callback onInterrupt(interrupt.token(), [&loop] {
        QMetaObject::invokeMethod(&loop,
                                  [&loop] { loop.exit(report({Tr::tr("interrupted")}, Failure)); });
    });
    return ExitCode(loop.exec());
}

} // namespace tf
