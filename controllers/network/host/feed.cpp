#include "controllers/network/host/feed.h"

#include "controllers/protocol/message_json.h"
#include "model/base/json.h"
#include "model/storage/position_json.h"
#include "model/storage/save_file.h"

#include <QJsonDocument>

namespace tf {
namespace {

/// A program's command and a file's name are the host's own business.
QJsonObject shareableSave(const Match &match)
{
    Match shared = match.copy();
    for (int seat = 0; seat < shared.seatCount(); ++seat) {
        if (const Player &player = shared.setup().seats[seat].player;
            player.isAutomatic() && !player.level())
            shared.setPlayer(seat, {});
    }
    return QJsonDocument::fromJson(encodeMatch(shared)).object();
}

void append(HistoryChange &change, std::span<const HistoryEntry> entries)
{
    change.added.insert(change.added.end(), entries.begin(), entries.end());
}

} // namespace

Feed::Feed(const Referee &referee, std::optional<int> seat, int round)
    : m_referee(referee), m_seat(seat), m_round(round),
      m_perspective(seat ? Viewer::atSeat(*seat) : Viewer::bystander()), m_stage(referee.stage()),
      m_standing(standing()), m_waitingCount(int(waitingOrders().size()))
{
    m_perspective.follow(match());
    m_step = presentStep();
}

std::optional<message::Update> Feed::news()
{
    const Standing now = standing();
    // A new frame would disturb someone who is giving orders, so a simultaneous turn comes whole.
    const std::vector<HistoryEntry> waiting = waitingOrders();
    if (std::exchange(m_stage, m_referee.stage()) == m_stage && now.count == m_standing.count
        && std::ssize(waiting) == m_waitingCount)
        return std::nullopt;
    const Standing before = std::exchange(m_standing, now);
    const int stepsBefore = m_perspective.stepCount();
    auto history = m_perspective.follow(match());
    const int waitingBefore = std::exchange(m_waitingCount, int(waiting.size()));
    const int stepBefore = std::exchange(m_step, presentStep());
    if (!history && now == before && m_step == stepBefore)
        return std::nullopt;

    // Orders that wait come after the last step that has been played.
    const int stillSent = history || waitingBefore > m_waitingCount ? 0 : waitingBefore;
    if (!history)
        history = HistoryChange{stepsBefore + stillSent};
    append(*history, std::span(waiting).subspan(stillSent));
    return message::Update{
        .setup = now.seats == before.seats ? std::nullopt : std::optional(setup()),
        .history = history,
        .frame = present(m_step > stepBefore ? Frame::Cause::Action : Frame::Cause::Seek)};
}

QJsonObject Feed::catchUp() const
{
    HistoryChange history =
        Perspective(m_perspective.viewer()).follow(match()).value_or(HistoryChange{});
    history.added.resize(m_perspective.stepCount());
    append(history, waitingOrders());
    return position(
        {.setup = setup(), .history = history, .frame = present(Frame::Cause::NewMatch)});
}

Expected<QJsonObject> Feed::past(int step) const
{
    if (step >= presentStep())
        return Error{Tr::tr("the history has no earlier step %1").arg(step)};
    const int waitingShown = step - m_perspective.stepOf(match().cursor());
    Frame frame =
        waitingShown >= 0 ? present(Frame::Cause::Seek) : m_perspective.frameAt(match(), step);
    if (waitingShown >= 0)
        frame.view = m_referee.orders().view(match(), *m_seat, waitingShown);
    if (waitingShown > 0)
        frame.lastEvents = waitingOrders()[waitingShown - 1].events;
    frame.cause = Frame::Cause::Seek;
    frame.step = step;
    frame.isLookingBack = true;
    frame.awaitsHuman = false;
    QJsonObject line = messageJson(message::Update{.frame = frame});
    line["event"] = "past";
    return line;
}

Feed::Standing Feed::standing() const
{
    Standing now{.hasBegun = m_referee.hasBegun(),
                 .toMove = match().toMove(),
                 .seats = match().setup().seats};
    if (m_seat) {
        now.count = m_referee.count(*m_seat);
        now.mayAct = m_referee.awaits(*m_seat);
    }
    if (now.toMove && match().setup().isSimultaneous())
        now.toMove = now.mayAct ? m_seat : m_referee.thinking().value(0, *now.toMove);
    return now;
}

std::vector<HistoryEntry> Feed::waitingOrders() const
{
    return m_seat ? m_referee.orders().historyOf(*m_seat) : std::vector<HistoryEntry>();
}

Frame Feed::present(Frame::Cause cause) const
{
    Frame frame = m_perspective.frameAt(match(), m_perspective.stepOf(match().cursor()));
    const Standing now = standing();
    if (m_seat && match().setup().isSimultaneous())
        frame.view = m_referee.orders().view(match(), *m_seat);
    if (const auto waiting = waitingOrders(); !waiting.empty())
        frame.lastEvents = waiting.back().events;
    frame.cause = cause;
    frame.step = presentStep();
    frame.toMove = now.toMove;
    frame.awaitsHuman = now.mayAct;
    return frame;
}

/// To each guest, it is the one human, and any program is just another player.
PublicSetup Feed::setup() const
{
    PublicSetup shown = match().setup();
    for (int seat = 0; seat < shown.seats.size(); ++seat) {
        Player &player = shown.seats[seat].player;
        if (!player.level())
            player = seat == m_seat ? Player{} : Player::remote();
    }
    return shown;
}

QJsonObject Feed::position(message::Update update) const
{
    const bool isOver = !match().toMove();
    QJsonObject line = positionJson(match().setup(), *update.frame);
    line["event"] = "position";
    line["seat"] = valueOrNull(m_seat);
    line["n"] = m_seat ? m_referee.count(*m_seat) : 0;
    line["yourTurn"] = update.frame->awaitsHuman;
    line["round"] = m_round;
    if (isOver)
        line["save"] = shareableSave(match());

    update.frame->view.reset(); // The position has it.
    update.progress = {.step = presentStep(),
                       .seed = isOver ? std::optional(match().setup().seed) : std::nullopt,
                       .isShared = true,
                       .awaitsPlayers = !m_referee.hasBegun() && !isOver,
                       .canResign =
                           m_seat && m_referee.hasBegun() && !isOver && match().isIn(*m_seat)};
    update.clocks = m_referee.clocks();
    const QJsonObject forWindows = messageJson(update);
    for (auto field = forWindows.begin(); field != forWindows.end(); ++field) {
        if (!line.contains(field.key()))
            line.insert(field.key(), field.value());
    }
    return line;
}

int Feed::presentStep() const
{
    return m_perspective.stepOf(match().cursor()) + int(waitingOrders().size());
}

} // namespace tf
