#include "model/match/history.h"

#include "model/base/text.h"
#include "model/core/seat.h"

namespace tf {

QString HistoryEntry::departure() const
{
    if (isOnTime)
        return Tr::tr("%1 runs out of time.").arg(seatToken(seat));
    return (isForfeit ? Tr::tr("%1 forfeits.") : Tr::tr("%1 resigns.")).arg(seatToken(seat));
}

} // namespace tf
