#include "model/match/order_book.h"

#include "model/match/action_text.h"

namespace tf {

Status OrderBook::add(const Match &match, int seat, const QString &text)
{
    const auto page = m_pages.find(seat);
    auto before = page == m_pages.end() ? positionFor(match, seat) : nullptr;
    auto after = (before ? before : page->second.position)->clone();
    const auto played = playTyped(*after, normalizedAction(text));
    if (!played)
        return played.error();

    Page &own = m_pages[seat];
    if (before)
        own = {.turn = match.turn(), .position = std::move(before)};
    own.orders << played->action;
    // The last seat's would resolve the turn on the copy, without the others' orders.
    own.isFinished = played->action == match.game().endOfTurn;
    if (!own.isFinished) {
        own.history.push_back(
            {own.turn, seat, played->action, played->events->seenBy(Viewer::atSeat(seat))});
        own.position = std::move(after);
    }
    return {};
}

std::optional<QString> OrderBook::take(int seat)
{
    const auto page = m_pages.find(seat);
    if (page == m_pages.end())
        return std::nullopt;
    QString order = page->second.orders.takeFirst();
    if (page->second.orders.isEmpty())
        m_pages.erase(page);
    return order;
}

void OrderBook::follow(const Match &match)
{
    for (const auto &[seat, page] : std::exchange(m_pages, {})) {
        if (page.turn != match.turn() || isDone(match, seat))
            continue;
        for (const QString &order : page.orders) {
            [[maybe_unused]] const Status again = add(match, seat, order);
        }
    }
}

bool OrderBook::isDone(const Match &match, int seat) const
{
    const auto mover = match.toMove();
    const auto page = m_pages.find(seat);
    return !mover || seat < *mover || !match.isIn(seat)
           || (page != m_pages.end() && page->second.isFinished);
}

QStringList OrderBook::ordersOf(int seat) const
{
    return m_pages.contains(seat) ? m_pages.at(seat).orders : QStringList();
}

std::vector<HistoryEntry> OrderBook::historyOf(int seat) const
{
    return m_pages.contains(seat) ? m_pages.at(seat).history : std::vector<HistoryEntry>();
}

std::shared_ptr<const SeatView> OrderBook::view(const Match &match, int seat,
                                                std::optional<int> count) const
{
    const Viewer viewer = Viewer::atSeat(seat);
    if (m_pages.contains(seat) && !count)
        return m_pages.at(seat).position->view(viewer);
    if (!m_pages.contains(seat) && isDone(match, seat))
        return match.view(viewer);
    const auto position = positionFor(match, seat);
    for (const QString &order : ordersOf(seat).first(count.value_or(0))) {
        [[maybe_unused]] const auto again = position->play(order);
    }
    return position->view(viewer);
}

std::unique_ptr<Position> OrderBook::positionFor(const Match &match, int seat)
{
    auto position = match.m_position->clone();
    while (position->player() < seat) {
        [[maybe_unused]] const auto skipped = position->play(match.game().endOfTurn);
        Q_ASSERT(skipped);
    }
    return position;
}

} // namespace tf
