#include "controllers/table/concession.h"

namespace tf {

QList<int> concedingSeats(const Match &match)
{
    const QList<int> humans = match.humansInPlay();
    if (humans.size() != 1 || !match.toMove())
        return {};
    QList<int> seats;
    for (int seat = 0; seat < match.seatCount(); ++seat) {
        if (seat == humans.first() || !match.isIn(seat))
            continue;
        const bool isOurBot = match.setup().seats[seat].player.isBot();
        if (!isOurBot || !match.view(Viewer::atSeat(seat))->isHopelessFor(seat))
            return {};
        seats << seat;
    }
    return seats;
}

} // namespace tf
