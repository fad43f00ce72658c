#include "controllers/table/turn_keeper.h"

namespace tf {

TurnKeeper::TurnKeeper(Host &host) : m_host(host)
{
    connect(&host, &Host::played, this, &TurnKeeper::followAction);
    for (const auto change : {&Host::started, &Host::sought, &Host::reseated})
        connect(&host, change, this, [this] { ++m_stage; });
}

void TurnKeeper::prepare(const Match &match, const std::optional<Notes> &notes)
{
    const Notes kept = notes.value_or(Notes());
    m_takesOrdersAtOnce = notes && match.setup().isSimultaneous();
    m_orders.clear();
    m_played.fill(0, match.seatCount());
    for (const Match::Entry &entry : match.entries())
        m_played[entry.seat] += entry.wasForced ? 0 : 1;

    m_counts.clear();
    for (int seat = 0; seat < match.seatCount(); ++seat) {
        const bool areDue = m_takesOrdersAtOnce && match.turn() == kept.turn;
        for (const QString &waiting : areDue ? kept.orders.value(seat) : QStringList()) {
            if (m_orders.isDone(match, seat) || !m_orders.add(match, seat, waiting))
                break;
        }
        m_counts << kept.takenBack.value(seat) + m_played[seat] + m_orders.ordersOf(seat).size();
    }
}

void TurnKeeper::prepareSeek(int cursor)
{
    m_takesOrdersAtOnce &= match().toMove().has_value(); // A finished game goes on at one screen.
    m_orders.clear();
    for (int index = cursor; index < match().cursor(); ++index) {
        const Match::Entry &entry = match().entries()[index];
        m_played[entry.seat] -= entry.wasForced ? 0 : 1;
    }
}

TurnKeeper::Notes TurnKeeper::notes() const
{
    Notes notes;
    for (int seat = 0; seat < match().seatCount(); ++seat) {
        notes.orders << m_orders.ordersOf(seat);
        notes.takenBack << m_counts[seat] - m_played[seat] - notes.orders.last().size();
        if (!notes.orders.last().isEmpty())
            notes.turn = match().turn();
    }
    return notes;
}

QList<int> TurnKeeper::thinking() const
{
    const auto mover = match().toMove();
    if (!mover || !m_takesOrdersAtOnce)
        return mover ? QList{*mover} : QList<int>();
    QList<int> seats;
    for (int seat = *mover; seat < match().seatCount(); ++seat) {
        // A bot is asked only once its place has come.
        const bool isAsked = seat == *mover || !match().setup().seats[seat].player.isAutomatic();
        if (isAsked && !m_orders.isDone(match(), seat))
            seats << seat;
    }
    return seats;
}

QList<int> TurnKeeper::finished() const
{
    QList<int> seats;
    for (int seat = 0; seat < match().seatCount(); ++seat) {
        if (!m_orders.ordersOf(seat).isEmpty() && m_orders.isDone(match(), seat))
            seats << seat;
    }
    return seats;
}

std::optional<int> TurnKeeper::takebackOf(int seat) const
{
    const auto &entries = match().entries();
    int cursor = match().cursor();
    if (m_orders.ordersOf(seat).isEmpty()) {
        while (cursor > 0 && (entries[cursor - 1].seat != seat || entries[cursor - 1].wasForced))
            --cursor;
        if (--cursor < 0)
            return std::nullopt;
    }
    const int turn = cursor < match().cursor() ? entries[cursor].turn : match().turn();
    while (m_takesOrdersAtOnce && cursor > 0 && entries[cursor - 1].turn == turn)
        --cursor;
    // Whoever has left the game stays out of it.
    const auto undone = std::span(entries).subspan(cursor);
    if (!match().toMove() || std::ranges::any_of(undone, &Match::Entry::isResignation))
        return std::nullopt;
    return cursor;
}

Status TurnKeeper::addOrder(int seat, const QString &action)
{
    Status added = m_orders.add(match(), seat, action);
    m_counts[seat] += added ? 1 : 0;
    return added;
}

std::optional<QString> TurnKeeper::takeDueOrder()
{
    const int mover = *match().toMove();
    const bool hasLeftOrders = !m_orders.ordersOf(mover).isEmpty() && m_host.isAutomatic();
    m_isPlayingOrder = m_orders.isDone(match(), mover) || hasLeftOrders;
    return m_isPlayingOrder ? m_orders.take(mover) : std::nullopt;
}

void TurnKeeper::followAction()
{
    const Match::Entry &entry = *match().lastEntry();
    const bool wasCounted = std::exchange(m_isPlayingOrder, false);
    if (!entry.wasForced) {
        ++m_played[entry.seat];
        m_counts[entry.seat] += wasCounted ? 0 : 1;
    }
    if (!m_takesOrdersAtOnce || entry.isResignation || entry.turn != match().turn()
        || !match().toMove()) {
        ++m_stage;
        m_orders.follow(match());
    }
}

} // namespace tf
