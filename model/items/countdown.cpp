#include "model/items/countdown.h"

#include "model/base/text.h"

namespace tf {

QString Countdown::remaining() const
{
    if (!wording.isEmpty())
        return wording;
    return turnsLeft == 1 ? Tr::tr("after this turn") : Tr::tr("in %n turn(s)", nullptr, turnsLeft);
}

} // namespace tf
