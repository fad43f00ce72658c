#include "model/core/match.h"

#include "model/core/text.h"

namespace tf {
namespace {

constexpr QLatin1StringView resignWord("resign");
constexpr std::size_t mostCheckpoints = 256;

QString normalized(const QString &text)
{
    return text.simplified().toLower();
}

Error gameIsOver()
{
    return {Tr::tr("the game is over")};
}

} // namespace

bool Match::Entry::isReadableBy(Viewer viewer) const
{
    return !played.isSecret || viewer.knowsSecretsOf(seat);
}

bool Match::Entry::isNoticedBy(Viewer viewer) const
{
    return isReadableBy(viewer) || !played.events->seenBy(viewer)->describe().isEmpty();
}

Match::Match(Setup setup)
    : m_setup(std::move(setup)), m_position(game().start(m_setup.rules, m_setup.seed))
{
    m_checkpoints.push_back(m_position->clone());
}

std::optional<Outcome> Match::outcome() const
{
    auto outcome = m_position->outcome();
    if (outcome)
        outcome->reason = withSeatNames(outcome->reason, m_setup.seats);
    return outcome;
}

std::optional<int> Match::toMove() const
{
    return outcome() ? std::nullopt : std::optional(m_position->player());
}

std::optional<QString> Match::forcedAction() const
{
    return outcome() ? std::nullopt : m_position->forcedAction();
}

std::shared_ptr<const SeatView> Match::view(Viewer viewer) const
{
    return m_position->view(outcome() ? viewer.enlightened() : viewer);
}

Status Match::play(const QString &text)
{
    const auto seat = toMove();
    if (!seat)
        return gameIsOver();
    const QString action = normalized(text);
    if (action == resignWord)
        return resign(*seat);

    Entry entry{.seat = *seat,
                .turn = m_position->turn(),
                .wasForced = m_position->forcedAction().has_value()};
    auto played = m_position->play(action);
    if (!played)
        return played.error();
    entry.played = std::move(*played);
    append(std::move(entry));
    return {};
}

Status Match::resign(int seat)
{
    const auto mover = toMove();
    if (!mover)
        return gameIsOver();
    if (seat < 0 || seat >= seatCount() || !isIn(seat))
        return Error{Tr::tr("seat %1 is not in the game").arg(seat)};

    Entry entry{.seat = seat, .turn = m_position->turn(), .isResignation = true};
    entry.played.action = seat == *mover ? resignWord : QString("%1 %2").arg(resignWord).arg(seat);
    entry.played.events = m_position->resign(seat);
    // It may end a turn or the game, or leave the screen to a spectator.
    entry.played.revealsSecret = game().hasSecrets(m_setup.rules);
    append(std::move(entry));
    return {};
}

Status Match::replay(const QString &text)
{
    const QStringList words = normalized(text).split(u' ');
    bool namesSeat = false;
    const int seat = words.last().toInt(&namesSeat);
    return words.size() == 2 && words.first() == resignWord && namesSeat ? resign(seat)
                                                                         : play(text);
}

void Match::seek(int cursor)
{
    Q_ASSERT(cursor >= 0 && cursor <= length());
    const int checkpoint = cursor / m_spacing;
    if (cursor < m_cursor || checkpoint * m_spacing > m_cursor) {
        m_position = m_checkpoints[checkpoint]->clone();
        m_cursor = checkpoint * m_spacing;
    }
    for (; m_cursor < cursor; ++m_cursor) {
        const Entry &entry = m_entries[m_cursor];
        if (entry.isResignation) {
            m_position->resign(entry.seat);
        } else {
            [[maybe_unused]] const auto again = m_position->play(normalized(entry.played.action));
            Q_ASSERT(again);
        }
    }
}

Match::Revision Match::revision() const
{
    return {m_lastSerial, m_cursor};
}

void Match::append(Entry entry)
{
    entry.serial = ++m_lastSerial;
    m_entries.resize(m_cursor);
    m_checkpoints.resize(m_cursor / m_spacing + 1);
    m_entries.push_back(std::move(entry));
    if (++m_cursor % m_spacing == 0)
        keepCheckpoint();
}

void Match::keepCheckpoint()
{
    m_checkpoints.push_back(m_position->clone());
    if (m_checkpoints.size() <= mostCheckpoints)
        return;
    // Dropping every other one bounds the memory however long the game is.
    for (std::size_t kept = 1; kept * 2 < m_checkpoints.size(); ++kept)
        m_checkpoints[kept] = std::move(m_checkpoints[kept * 2]);
    m_checkpoints.resize((m_checkpoints.size() + 1) / 2);
    m_spacing *= 2;
}

} // namespace tf
