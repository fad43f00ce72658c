#include "controllers/screen/screen.h"

#include "controllers/table/party.h"
#include "controllers/table/undo_steps.h"
#include "model/core/mission.h"

namespace tf {

namespace {

/// The value if it differs from the last one, which it then replaces.
template <class T>
std::optional<T> ifChanged(std::optional<T> &last, const T &value)
{
    return std::exchange(last, value) == value ? std::nullopt : last;
}

MissionReport reportOf(const Mission &mission, const Verdict &verdict, bool isAssisted)
{
    using enum MissionReport::State;
    const Campaign &campaign = *mission.game->campaign;
    const auto ended = verdict.state == Verdict::State::Solved ? Won : Lost;
    return {.state = verdict.state == Verdict::State::Open ? Open : ended,
            .briefing = mission.briefing,
            .task = campaign.task(mission),
            .medals = campaign.medals(mission),
            .standing = verdict.why,
            .medal = verdict.medal,
            .marks = verdict.marks,
            .isFinal = mission.isFinal,
            .isShared = mission.id.startsWith(Mission::sharedPrefix),
            .isAssisted = isAssisted};
}

/// What a mission or a puzzle rules out.
Permissions permissionsUnder(const Judge &judge)
{
    using enum Ability;
    Permissions may;
    if (judge.mission() && judge.mission()->isFinal) {
        for (const Ability ability : {Undo, Redo, Branch})
            may.require(ability, false, Screen::tr("nothing is taken back in this battle"));
        may.require(Rematch, false, Screen::tr("this battle allows only one attempt"));
        for (const Ability ability : {Hint, Study})
            may.require(ability, judge.hasEndedPlay(),
                        Screen::tr("there is no help until this battle is over"));
        // A copy could be played ahead, with the same luck.
        may.require(Save, judge.hasEndedPlay(),
                    Screen::tr("this battle saves itself until it is over"));
    }
    may.require(Rematch, !judge.puzzle(), Screen::tr("a puzzle has no rematch"));
    for (const Ability ability : {Resign, Redo, Pause, SkipToResult, Hint})
        may.require(ability, !judge.hasEndedPlay(), judge.whyPlayHasEnded());
    return may;
}

} // namespace

Screen::Screen(Table &table) : m_table(table), m_holder(table), m_logFeed(table)
{
    table.setAudience([this] {
        return Audience{m_holder.viewer(), isLookingBack(), awaitsHandOver(), m_holder.due(),
                        actor()};
    });
    const Host *host = &table.host();
    connect(host, &Host::started, this, &Screen::open);
    connect(host, &Host::reseated, this, [this] {
        m_holder.reset();
        showPresent(Frame::Cause::Seek);
    });
    connect(host, &Host::sought, this, [this] { showPresent(Frame::Cause::Seek); });
    connect(host, &Host::played, this, [this] {
        m_hasPlayed = true;
        m_holder.follow();
    });
    connect(host, &Host::closed, this, [this] { emit sent(message::Closed{}); });
    connect(&table, &Table::published, this, &Screen::sendUpdate);
    connect(&table, &Table::published, &m_logFeed, &LogFeed::send);
    for (const auto remark : {&Table::noticed, &Table::warned})
        connect(&table, remark, this,
                [this](const QString &text) { emit sent(message::Notice{text}); });
    connect(&m_logFeed, &LogFeed::sent, this, &Screen::sent);
}

Screen::~Screen()
{
    m_table.setAudience({});
}

void Screen::setHindsight(const Hindsight &hindsight)
{
    if (hindsight.invitesAt != m_hindsight.invitesAt)
        m_try.reset();
    if (std::exchange(m_hindsight, hindsight) == hindsight || !m_table.match() || !isLookingBack())
        return;
    m_cause = Frame::Cause::Seek;
    sendUpdate();
}

std::shared_ptr<const SeatView> Screen::triersView() const
{
    const Match &tried = m_try ? *m_try : match();
    return tried.viewAt(m_try ? m_try->cursor() : shownCursor(),
                        Viewer::atSeat(match().entries()[shownCursor()].seat));
}

void Screen::retell()
{
    open();
    sendUpdate();
    sendPresence();
}

void Screen::open()
{
    m_holder.reset();
    m_feed.reset();
    m_progress.reset();
    m_bots.reset();
    showPresent(std::exchange(m_openingCause, Frame::Cause::NewMatch));

    if (std::exchange(m_party, m_table.party()) == m_party || !m_party)
        return;
    connect(m_party, &Party::presenceChanged, this, &Screen::sendPresence);
    connect(m_party, &Party::noticed, this,
            [this](const QString &text) { emit sent(message::Notice{text}); });
    connect(m_party, &Party::said, this, [this](const ChatLog::Entry &entry) {
        if (entry.reaches(false))
            emit sent(entry.remark);
    });
}

void Screen::showPresent(Frame::Cause cause)
{
    m_holder.follow();
    m_pastStep.reset();
    m_cause = cause;
}

void Screen::sendUpdate()
{
    const auto seatBefore = m_feed ? m_feed->viewer().seat() : std::nullopt;
    message::Update update = news();
    update.progress = ifChanged(m_progress, progress());
    update.bots = ifChanged(m_bots, m_table.bots());
    update.clocks = m_table.clocks().reading();
    if (update.history || update.frame || update.progress || update.bots)
        emit sent(std::move(update));
    if (m_party && m_party->hasBegun() && m_feed->viewer().seat() != seatBefore)
        sendPresence();
}

void Screen::sendPresence()
{
    Presence presence = m_party->presence();
    presence.ownSeat = ownSeat();
    emit sent(message::PresenceChange{presence, m_table.clocks().reading()});
}

message::Update Screen::news()
{
    // While skipping, one frame a round shows the progress without holding it up.
    if (m_table.autoplay().isSkipping() && !m_cause && m_hasPlayed
        && match().toMove() >= match().lastEntry()->seat)
        return {};
    const bool hasPlayed = std::exchange(m_hasPlayed, false);
    auto cause = std::exchange(m_cause, std::nullopt);

    // The viewer is always that of where the game stands, so the past gives no secret away.
    m_holder.follow();
    if (!m_feed || m_feed->viewer() != m_holder.viewer()) {
        m_feed.emplace(m_table, m_holder.viewer());
        m_pastStep.reset();
        if (!cause && !hasPlayed)
            cause = Frame::Cause::Seek;
    }

    message::Update update = m_feed->news().value_or(message::Update());
    if (update.frame) {
        const auto seat = m_holder.due();
        update.frame->awaitsHuman = seat && m_table.awaits(*seat);
        const bool wasDue = std::exchange(m_wasDue, update.frame->awaitsHuman);
        if (isLookingBack() && !m_table.waitsForAudience()
            && !update.frame->callsViewerBack(wasDue))
            update.frame.reset();
        else if (std::exchange(m_pastStep, std::nullopt))
            cause = Frame::Cause::Seek;
    }
    if (cause && !update.frame)
        update.frame = m_feed->frameAt(shownStep());
    if (update.frame) {
        update.frame->cause = cause.value_or(update.frame->cause);
        update.frame = finished(std::move(*update.frame));
    }
    return update;
}

/// With what only this screen knows: who is in front of it, and any review.
Frame Screen::finished(Frame frame) const
{
    if (frame.cause == Frame::Cause::Action && !frame.lastEvents)
        frame.cause = Frame::Cause::Seek;
    frame.awaitsHuman = actor() || invitesATry();
    frame.awaitsHandOver = awaitsHandOver();
    if (frame.awaitsHandOver)
        frame.toMove = m_holder.due();
    if (invitesATry())
        frame.view = triersView();
    else if (m_hindsight.seat && isLookingBack())
        frame.view = match().viewAt(shownCursor(), Viewer::atSeat(*m_hindsight.seat));
    return frame;
}

Progress Screen::progress() const
{
    const bool isOver = !match().toMove();
    Progress now{.step = m_feed->presentStep(),
                 .seed = isOver ? std::optional(match().setup().seed) : std::nullopt,
                 .permissions = permissions(),
                 .awaitsPlayers = !m_table.hasBegun() && !isOver,
                 .waitsForViewer = m_table.waitsForAudience(),
                 .isOut = !isOver && !m_table.judge().hasEndedPlay()
                          && !match().setup().humans().isEmpty()
                          && match().humansInPlay().isEmpty(),
                 .isRated = m_table.isRated()};
    if (!m_table.isShared()) {
        const auto undone = previousDecision(match(), m_feed->viewer());
        now.undoNeedsConsent = undone && needsConsent(match(), *undone);
        now.branchNeedsConsent = needsConsent(match(), shownCursor());
    }
    if (const Objective *objective = m_table.judge().objective()) {
        const auto *lesson = std::get_if<Objective::Lesson>(&objective->goal);
        now.title = objective->title();
        now.hasOwnVerdict = !lesson;
        now.tutorialStep = lesson ? std::optional(match().cursor()) : std::nullopt;
        now.tutorial = lesson ? lesson->number : 0;
    }
    if (const Judge &judge = m_table.judge(); judge.puzzle() && judge.hasEndedPlay())
        now.isPuzzleSolved = judge.verdict().state == Verdict::State::Solved;
    if (const Mission *mission = m_table.judge().mission())
        now.mission = reportOf(*mission, m_table.judge().verdict(), match().isAssisted());
    return now;
}

Permissions Screen::permissions() const
{
    using enum Ability;
    const bool canSkip = m_table.hasBegun() && m_table.autoplay().botsAreAlone();
    if (m_table.isShared())
        return Permissions::amongOthers(resigner().has_value(), canSkip);

    const bool isOver = !match().toMove();
    const bool hasBots = match().setup().humans().size() < match().seatCount();
    const Objective *objective = m_table.judge().objective();
    Permissions may = permissionsUnder(m_table.judge());
    may.require(Resign, !isOver, tr("the game is over"));
    may.require(Resign, resigner().has_value(), tr("it is no human's turn"));
    may.require(Undo, previousDecision(match(), m_feed->viewer()).has_value(),
                tr("there is nothing to take back"));
    may.require(Redo, match().cursor() < match().length(), tr("nothing has been undone"));
    may.require(Pause,
                m_table.autoplay().isPaused() || (!isOver && (hasBots || match().setup().clock)),
                tr("no bot is playing"));
    may.require(SkipToResult, canSkip, tr("people are still playing"));
    may.require(Takeback, false, tr("you are not playing in a network game"));
    may.require(Hint, !objective || !objective->dictates(match().cursor()),
                tr("the tutorial shows what to do"));
    return may;
}

/// The seat that the human at the screen may act for now.
std::optional<int> Screen::actor() const
{
    const auto seat = isLookingBack() || m_holder.awaitsHandOver() ? std::nullopt : m_holder.due();
    return seat && m_table.awaits(*seat) ? seat : std::nullopt;
}

/// The seat that they may resign for.
std::optional<int> Screen::resigner() const
{
    if (!match().toMove() || !m_table.hasBegun() || m_table.judge().hasEndedPlay()
        || m_holder.awaitsHandOver() || (isLookingBack() && !m_table.isShared()))
        return std::nullopt;
    if (const auto seat = m_holder.due())
        return seat;
    // Out of turn, it must be clear who is asking.
    const QList<int> humans = match().humansInPlay();
    if (m_table.isShared() && m_holder.seat() && humans.contains(*m_holder.seat()))
        return m_holder.seat();
    return humans.size() == 1 ? std::optional(humans.first()) : std::nullopt;
}

/// The seat that speaks for them.
std::optional<int> Screen::ownSeat() const
{
    const QList<int> humans = match().setup().humans();
    return m_holder.seat() || match().toMove() || humans.isEmpty() ? m_holder.seat()
                                                                   : humans.first();
}

} // namespace tf
