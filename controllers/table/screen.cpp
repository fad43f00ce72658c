#include "controllers/table/screen.h"

#include "controllers/table/undo_steps.h"

namespace tf {

namespace {

/// The value if it differs from the last one, which it then replaces.
template <class T>
std::optional<T> ifChanged(std::optional<T> &last, const T &value)
{
    return std::exchange(last, value) == value ? std::nullopt : last;
}

} // namespace

Screen::Screen(Host &host, Autoplay &autoplay, const Clocks &clocks)
    : m_host(host), m_autoplay(autoplay), m_clocks(clocks)
{
    connect(&host, &Host::started, this, [this] {
        m_holder.reset(match());
        m_perspective = Perspective(m_holder.viewer(match()));
        m_update = {.setup = match().setup()};
        m_canBeRated =
            match().setup().canBeRated() && !match().setup().start && !m_autoplay.objective();
        m_progress.reset();
        m_bots.reset();
        showPresent(Frame::Cause::NewMatch);
    });
    connect(&host, &Host::reseated, this, [this] {
        m_holder.reset(match());
        m_update.setup = match().setup();
        showPresent(Frame::Cause::Seek);
    });
    connect(&host, &Host::played, this, [this] {
        // While skipping, one frame a round shows the progress without holding it up.
        m_isBehind = m_autoplay.isSkipping() && match().toMove() >= match().lastEntry()->seat;
        if (m_isBehind)
            return;
        showPresent(Frame::Cause::Action);
        // Even a frame like the last would give away that there was a secret action.
        if (!m_update.history)
            m_cause.reset();
        else if (m_update.history->added.empty()) // It only cut off the undone future.
            m_cause = Frame::Cause::Seek;
    });
    connect(&host, &Host::sought, this, [this] { showPresent(Frame::Cause::Seek); });
    connect(&host, &Host::waiting, this, &Screen::sendUpdate);
    connect(&host, &Host::assisted, this, &Screen::sendUpdate);
    connect(&host, &Host::closed, this, [this] { emit sent(message::Closed{}); });
    for (const auto remark : {&Autoplay::noticed, &Autoplay::warned})
        connect(&autoplay, remark, this, [this](const QString &text) { m_notices << text; });
}

bool Screen::awaitsHandOver() const
{
    return !isLookingBack() && m_holder.awaitsHandOver(match());
}

bool Screen::awaitsHuman() const
{
    return !isLookingBack() && match().toMove() && !m_host.isAutomatic() && !awaitsHandOver();
}

std::optional<int> Screen::resigner() const
{
    const auto mover = match().toMove();
    if (!mover || isLookingBack() || awaitsHandOver())
        return std::nullopt;
    const QList<int> humans = match().humansInPlay();
    if (humans.contains(*mover))
        return mover;
    // Out of turn, it must be clear who is asking.
    return humans.size() == 1 ? std::optional(humans.first()) : std::nullopt;
}

void Screen::setHindsight(const Hindsight &hindsight)
{
    if (std::exchange(m_hindsight, hindsight) == hindsight || !m_host.match() || !isLookingBack())
        return;
    m_cause = Frame::Cause::Seek;
    sendUpdate();
}

void Screen::handOver()
{
    if (!awaitsHandOver())
        return;
    m_holder.handToMover(match());
    showPresent(Frame::Cause::HandOver);
    m_host.proceed();
}

Status Screen::lookAt(int step)
{
    if (step < 0 || step > m_perspective.stepCount())
        return Error{tr("the history has no step %1").arg(step)};
    if (step == shownStep())
        return {};
    show(step == presentStep() ? std::nullopt : std::optional(step),
         step == shownStep() + 1 ? Frame::Cause::Action : Frame::Cause::Seek);
    m_host.proceed();
    return {};
}

void Screen::showPresent(Frame::Cause cause)
{
    m_isBehind = false;
    m_holder.follow(match());
    catchUp();
    show(std::nullopt, cause);
}

void Screen::show(std::optional<int> pastStep, Frame::Cause cause)
{
    m_pastStep = pastStep;
    m_cause = cause;
    m_autoplay.setAudience({viewer(), isLookingBack()});
}

/// The viewer is always that of where the game stands, so the past gives no secret away.
void Screen::catchUp()
{
    const Viewer due = m_holder.viewer(match());
    if (due == viewer()) {
        m_update.history = m_perspective.follow(match());
        return;
    }
    m_perspective = Perspective(due);
    m_update.history = m_perspective.follow(match()).value_or(HistoryChange{});
}

void Screen::sendUpdate()
{
    if (m_isBehind && !m_autoplay.isSkipping() && !isLookingBack())
        showPresent(Frame::Cause::Seek);
    message::Update update = std::exchange(m_update, {});
    if (m_cause)
        update.frame = frame();
    m_cause.reset();
    update.progress = ifChanged(m_progress, progress());
    update.bots = ifChanged(m_bots, m_autoplay.status());
    update.clocks = m_clocks.reading();
    if (update.frame || update.progress || update.bots)
        emit sent(std::move(update));
    for (const QString &text : std::exchange(m_notices, {}))
        emit sent(message::Notice{text});
}

Frame Screen::frame() const
{
    Frame shown = m_perspective.frameAt(match(), shownStep());
    shown.cause = *m_cause;
    shown.awaitsHuman = awaitsHuman() || invitesATry();
    if (const auto seat = invitesATry() ? shown.toMove : m_hindsight.seat; seat && isLookingBack())
        shown.view = match().viewAt(shownCursor(), Viewer::atSeat(*seat));
    shown.awaitsHandOver = awaitsHandOver();
    return shown;
}

Progress Screen::progress() const
{
    const auto undone = previousDecision(match(), viewer());
    const auto tutorial =
        m_autoplay.objective() ? m_autoplay.objective()->tutorial() : std::nullopt;
    return {.step = presentStep(),
            .seed = match().toMove() ? std::nullopt : std::optional(match().setup().seed),
            .tutorialStep = tutorial ? std::optional(match().cursor()) : std::nullopt,
            .tutorial = tutorial.value_or(0),
            .canResign = resigner().has_value(),
            .canUndo = undone.has_value(),
            .canRedo = match().cursor() < match().length(),
            .undoNeedsConsent = undone && needsConsent(match(), *undone),
            .branchNeedsConsent = needsConsent(match(), shownCursor()),
            .isRated = m_canBeRated && !match().isAssisted() && match().toMove()
                       && !match().humansInPlay().isEmpty()};
}

} // namespace tf
