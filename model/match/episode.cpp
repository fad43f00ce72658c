#include "model/match/episode.h"

#include "model/base/text.h"

#include <algorithm>

namespace tf {

Episode::Episode(Match match, int version)
    : m_match(std::move(match)), m_version(version),
      m_encoding(m_match.game().encodings.at(version)(m_match.setup().rules))
{
    listChoices();
}

Error Episode::forbidden(qint64 choice)
{
    return {Tr::tr("action %1 is not among those that the action mask allows").arg(choice)};
}

void Episode::observe(int seat, std::span<float> observation, std::span<std::int8_t> mask) const
{
    const bool isToMove = m_match.toMove() == seat;
    m_encoding->observe(*viewOf(seat), seat, isToMove ? m_draft : Encoding::Draft(), observation);
    if (!isToMove)
        return;
    for (const int choice : m_choices)
        mask[choice] = 1;
}

Expected<std::optional<QString>> Episode::actionAfter(int choice) const
{
    const auto seat = m_match.toMove();
    if (!seat)
        return Error{Tr::tr("the game is over")};
    if (std::ranges::find(m_choices, choice) == m_choices.end())
        return forbidden(choice);
    std::vector<int> draft = m_draft;
    draft.push_back(choice);
    return m_encoding->action(*viewOf(*seat), draft);
}

Status Episode::choose(int choice)
{
    const auto action = actionAfter(choice);
    if (!action)
        return action.error();
    if (*action)
        return play(**action);
    m_draft.push_back(choice);
    listChoices();
    return {};
}

Status Episode::play(const QString &action)
{
    Status played = m_match.play(action);
    if (played) {
        m_draft.clear();
        listChoices();
    }
    return played;
}

std::shared_ptr<const SeatView> Episode::viewOf(int seat) const
{
    const Viewer viewer = Viewer::atSeat(seat);
    return m_match.toMove() ? m_match.view(viewer) : m_match.viewAt(m_match.cursor(), viewer);
}

void Episode::listChoices()
{
    const auto seat = m_match.toMove();
    m_choices = seat ? m_encoding->choices(*viewOf(*seat), m_draft) : std::vector<int>();
}

} // namespace tf
