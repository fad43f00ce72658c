#include "model/match/match.h"

#include "model/base/text.h"
#include "model/match/action_text.h"

#include <algorithm>
#include <span>

namespace tf {
namespace {

constexpr QLatin1StringView timeoutWord("timeout");
constexpr std::size_t mostCheckpoints = 256;

Error gameIsOver()
{
    return {Tr::tr("the game is over")};
}

void explainResignation(Outcome &outcome, const Match::Entry &last)
{
    constexpr int longestCause = 120;
    outcome.ending = Ending::Resigned;
    if (last.isOnTime) {
        outcome.ending = Ending::Time;
        outcome.reason = Tr::tr("%1 lost on time.").arg(seatToken(last.seat));
    } else if (!last.forfeit.isEmpty()) {
        outcome.ending = Ending::Forfeit;
        outcome.reason = Tr::tr("%1 forfeited: %2.")
                             .arg(seatToken(last.seat), plainLine(last.forfeit, longestCause));
    }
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

Match::Match(Setup setup) : m_setup(std::move(setup)), m_position(m_setup.firstPosition())
{
    m_checkpoints.push_back(m_position->clone());
    if (m_setup.clock)
        m_timeLeft.fill(m_setup.clock->time, seatCount());
}

Match::Match(Setup setup, bool hasSecrets, std::unique_ptr<Position> position)
    : m_setup(std::move(setup)), m_hasSecrets(hasSecrets), m_position(std::move(position))
{}

Match Match::copy() const
{
    Match other(m_setup, m_hasSecrets, m_position->clone());
    other.m_entries = m_entries;
    other.m_cursor = m_cursor;
    other.m_lastSerial = m_lastSerial;
    other.m_isAssisted = m_isAssisted;
    other.m_timeLeft = m_timeLeft;
    other.m_checkpoints = m_checkpoints;
    other.m_spacing = m_spacing;
    return other;
}

void Match::setSeat(int seat, const Seat &taker)
{
    m_setup.seats[seat] = taker;
    ++m_lastSerial;
}

void Match::setPlayer(int seat, const Player &player)
{
    setSeat(seat, {m_setup.seats[seat].name, player, m_setup.seats[seat].color});
}

std::optional<Outcome> Match::outcome() const
{
    return m_toMove ? std::nullopt : outcomeOf(*m_position, m_cursor);
}

std::optional<Outcome> Match::outcomeOf(const Position &position, int cursor) const
{
    auto outcome = position.outcome();
    if (!outcome)
        return outcome;
    if (cursor > 0 && m_entries[cursor - 1].isResignation && outcome->ending != Ending::Limit)
        explainResignation(*outcome, m_entries[cursor - 1]);
    outcome->reason = withSeatNames(outcome->reason, m_setup.seats);
    return outcome;
}

std::optional<int> Match::askWhoMoves() const
{
    return m_position->outcome() ? std::nullopt : std::optional(m_position->player());
}

QList<int> Match::humansInPlay() const
{
    QList<int> humans = m_setup.humans();
    humans.removeIf([this](int seat) { return !isIn(seat); });
    return humans;
}

std::optional<QString> Match::forcedAction() const
{
    return m_toMove ? m_position->forcedAction() : std::nullopt;
}

std::shared_ptr<const SeatView> Match::view(Viewer viewer) const
{
    return m_position->view(m_toMove ? viewer : viewer.enlightened());
}

std::unique_ptr<Position> Match::positionAt(int cursor) const
{
    auto position = m_checkpoints[cursor / m_spacing]->clone();
    advance(*position, cursor - cursor % m_spacing, cursor);
    return position;
}

Expected<QString> Match::tryAt(int cursor, const QString &text) const
{
    const auto played = playTyped(*positionAt(cursor), normalizedAction(text));
    return played ? Expected(played->action) : played.error();
}

Frame Match::frameAt(int cursor, Viewer viewer) const
{
    const auto replayed = cursor != m_cursor ? positionAt(cursor) : nullptr;
    const Position &position = replayed ? *replayed : *m_position;
    const auto result = outcomeOf(position, cursor);
    return {.viewer = viewer,
            .view = position.view(m_toMove ? viewer : viewer.enlightened()),
            .lastEvents = lastNoticed(cursor, viewer),
            .seats = m_setup.seats,
            .turn = position.turn(),
            .toMove = result ? std::nullopt : std::optional(position.player()),
            .isLookingBack = cursor != m_cursor,
            .outcome = result};
}

Status Match::play(const QString &text)
{
    const auto seat = toMove();
    if (!seat)
        return gameIsOver();
    const QString action = normalizedAction(text);
    if (action == resignWord)
        return resign(*seat);

    Entry entry{.seat = *seat,
                .turn = m_position->turn(),
                .wasForced = m_position->forcedAction().has_value()};
    auto played = playTyped(*m_position, action);
    if (!played)
        return played.error();
    entry.played = std::move(*played);
    append(std::move(entry));
    return {};
}

Status Match::giveUp(int seat, bool isOnTime)
{
    const auto mover = toMove();
    if (!mover)
        return gameIsOver();
    if (seat < 0 || seat >= seatCount() || !isIn(seat))
        return Error{Tr::tr("seat %1 is not in the game").arg(seat)};

    Entry entry{
        .seat = seat, .turn = m_position->turn(), .isResignation = true, .isOnTime = isOnTime};
    const QString word = isOnTime ? timeoutWord : resignWord;
    entry.played.action = seat == *mover ? word : QString("%1 %2").arg(word).arg(seat);
    entry.played.events = m_position->resign(seat);
    // It may end a turn or the game, or leave the screen to a spectator.
    entry.played.revealsSecret = m_hasSecrets;
    append(std::move(entry));
    return {};
}

Status Match::markForfeit(int entry, const QString &cause)
{
    if (entry < 0 || entry >= length() || !m_entries[entry].isResignation)
        return Error{Tr::tr("action %1 is not a resignation").arg(entry + 1)};
    m_entries[entry].forfeit = cause;
    return {};
}

Status Match::replay(const QString &text)
{
    const QStringList words = normalizedAction(text).split(u' ');
    const bool isOnTime = words.first() == timeoutWord;
    if (!isOnTime && words.first() != resignWord)
        return play(text);
    if (words.size() == 1)
        return giveUp(toMove().value_or(0), isOnTime);
    bool namesSeat = false;
    const int seat = words.last().toInt(&namesSeat);
    return words.size() == 2 && namesSeat ? giveUp(seat, isOnTime) : play(text);
}

void Match::seek(int cursor)
{
    Q_ASSERT(cursor >= 0 && cursor <= length());
    const int checkpoint = cursor / m_spacing;
    if (cursor < m_cursor || checkpoint * m_spacing > m_cursor) {
        m_position = m_checkpoints[checkpoint]->clone();
        m_cursor = checkpoint * m_spacing;
    }
    advance(*m_position, m_cursor, cursor);
    m_cursor = cursor;
    m_toMove = askWhoMoves();
}

void Match::dropUndone()
{
    m_entries.resize(m_cursor);
    m_checkpoints.resize(m_cursor / m_spacing + 1);
}

std::shared_ptr<const Events> Match::lastNoticed(int cursor, Viewer viewer) const
{
    while (cursor > 0 && !m_entries[cursor - 1].isNoticedBy(viewer))
        --cursor;
    return cursor > 0 ? m_entries[cursor - 1].played.events->seenBy(viewer) : nullptr;
}

void Match::advance(Position &position, int from, int to) const
{
    for (const Entry &entry : std::span(m_entries).first(to).subspan(from)) {
        if (entry.isResignation) {
            position.resign(entry.seat);
        } else {
            [[maybe_unused]] const auto again =
                position.play(normalizedAction(entry.played.action));
            Q_ASSERT(again);
        }
    }
}

Revision Match::revision() const
{
    return {m_lastSerial, m_cursor};
}

void Match::append(Entry entry)
{
    entry.serial = ++m_lastSerial;

    dropUndone();
    m_entries.push_back(std::move(entry));
    m_toMove = askWhoMoves();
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
