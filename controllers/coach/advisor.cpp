#include "controllers/coach/advisor.h"

#include "controllers/coach/self_taught_survey.h"
#include "model/base/text.h"

using namespace std::chrono_literals;

namespace tf {

Advisor::Advisor(Client &client, Seed seed, QObject *parent)
    : QObject(parent), m_client(client), m_seeds(seed)
{
    // Left on, the overlay would make the next game an assisted one unasked.
    connect(&client, &Client::opened, this, [this] { m_showsOverlay = false; });
    connect(&client, &Client::frameChanged, this, &Advisor::follow);
    connect(&client, &Client::closed, this, &Advisor::follow);
    connect(&m_hintThread, &AiThread::failed, this, &Advisor::follow);
}

void Advisor::requestHint()
{
    if (m_hintSource)
        return m_hintSource();
    if (!m_client.frame().awaitsHuman || !m_client.may(Ability::Hint) || m_hint || m_isSeekingHint)
        return;
    Thinking thinking{
        .time = m_pace.thinkingTime, .seed = m_seeds.next(), .threads = m_pace.threads};
    m_isSeekingHint = true;
    m_hintThread.start([this, &coach = coach(), thinking,
                        view = m_client.frame().view](const AiThread::Job &job) mutable {
        thinking.stop = job.stopToken();
        job.report([this, hint = coach.hint(*view, thinking)] {
            m_client.submit(request::MarkAssisted{});
            setHint(hint);
        });
    });
    emit hintChanged();
}

void Advisor::noteStudy()
{
    if (!m_client.progress().isOver())
        m_client.submit(request::MarkAssisted{});
}

void Advisor::showHint(const Hint &hint, int step)
{
    if (step == m_client.frame().step)
        setHint(hint);
    else
        m_hintAwaitingStep = {hint, step};
}

void Advisor::setHint(const Hint &hint)
{
    m_isSeekingHint = false;
    m_hint = hint;
    m_hintFrame = m_client.frame();
    m_part.reset();
    refreshMarks();
    emit hintChanged();
}

void Advisor::setRefutation(const QList<Mark> &shown)
{
    if (std::exchange(m_refutation, shown) != shown)
        refreshMarks();
}

QStringList Advisor::plannedOrders() const
{
    const Frame &frame = m_client.frame();
    const bool mayPlay = m_hint && frame.awaitsHuman && !frame.isLookingBack;
    return mayPlay && m_client.setup().game->hasLongTurns ? m_hint->line : QStringList();
}

void Advisor::playHint()
{
    for (const QString &order : plannedOrders())
        m_client.submit(request::Play{order});
}

void Advisor::stepThroughHint()
{
    if (!canStepThroughHint())
        return;
    const int next = m_part.value_or(-1) + 1;
    m_part = next < m_hint->parts.size() ? std::optional(next) : std::nullopt;
    refreshMarks();
    emit hintChanged();
}

QString Advisor::hintReason() const
{
    if (!m_part)
        return m_hint->reason;
    return tr("%1 of %2. %3")
        .arg(*m_part + 1)
        .arg(m_hint->parts.size())
        .arg(capitalized(m_hint->parts[*m_part]));
}

QList<Mark> Advisor::hintMarks() const
{
    QList<Mark> shown = m_hint ? m_hint->marks : QList<Mark>();
    if (!m_part)
        return shown;
    QList<int> places;
    for (const Mark &mark : std::as_const(shown)) {
        if (mark.kind == Mark::Kind::Advice && mark.from && !places.contains(mark.place))
            places << mark.place;
    }
    shown.removeIf([&](const Mark &mark) { return mark.place != places.value(*m_part, -1); });
    return shown;
}

/// What is left of a plan of which the player has just given one order.
std::optional<Hint> Advisor::restOfHint() const
{
    const Frame &frame = m_client.frame();
    if (!m_client.hasGame() || plannedOrders().isEmpty() || frame.cause != Frame::Cause::Action
        || frame.step != m_hintFrame.step + 1 || frame.turn != m_hintFrame.turn
        || frame.toMove != m_hintFrame.toMove)
        return std::nullopt;
    const QString &given = m_client.history().entriesUpTo(frame.step).back().action;
    Hint rest = *m_hint;
    if (!rest.line.removeOne(given))
        return std::nullopt;
    rest.action = rest.line.value(0);
    rest.parts.clear();
    for (const Mark &mark : coach().marksOf(*m_hintFrame.view, given))
        rest.marks.removeOne(mark);
    return rest;
}

void Advisor::setOverlay(bool isOn)
{
    m_showsOverlay = isOn;
    startSurvey();
    refreshMarks();
    emit overlayChanged();
}

void Advisor::follow()
{
    m_hintThread.cancel();
    m_isSeekingHint = false;
    const auto awaiting = std::exchange(m_hintAwaitingStep, std::nullopt);
    m_hint = restOfHint();
    m_hintFrame = m_client.frame();
    m_part.reset();
    if (awaiting && awaiting->second == m_client.frame().step)
        m_hint = awaiting->first;
    startSurvey();
    refreshMarks();
    emit hintChanged();
    emit overlayChanged();
}

void Advisor::startSurvey()
{
    m_surveyThread.cancel();
    m_survey = {};
    const Frame &frame = m_client.frame();
    if (!m_showsOverlay || !frame.toMove || frame.awaitsHandOver || !m_client.may(Ability::Study))
        return;
    m_surveyThread.start([this, setup = m_client.setup(), view = frame.view, toMove = *frame.toMove,
                          longest = m_pace.thinkingTime](const AiThread::Job &job) {
        const auto pupil = selfTaughtIn(setup, toMove);
        // A glance first, so that the overlay keeps up with play.
        for (const auto time : {std::min(10ms, longest), longest}) {
            const Thinking thinking{.time = time, .stop = job.stopToken()};
            const Survey survey = pupil ? selfTaughtSurvey(*pupil, setup, *view, toMove, thinking)
                                        : setup.game->coach->survey(*view, thinking);
            job.report([this, survey] {
                noteStudy();
                m_survey = survey;
                refreshMarks();
                emit overlayChanged();
            });
            if (!survey.wouldGainFromTime)
                break;
        }
    });
}

void Advisor::refreshMarks()
{
    QList<Mark> shown = m_survey.marks + hintMarks();
    const Tutorial::Step *step = m_client.nextStep();
    if (step && step->pattern.isEmpty() && m_client.frame().awaitsHuman) {
        // The instruction says what to do, and a label would look like the button that it names.
        for (const Mark &mark : coach().marksOf(*m_client.frame().view, step->action))
            shown << Mark{.place = mark.place, .from = mark.from};
    }
    // A mission's own give way to the coach's, which look the same.
    if (const auto &mission = m_client.progress().mission; mission && shown.isEmpty())
        shown = mission->marks;
    if (!m_client.frame().isLookingBack)
        shown << m_refutation;
    marks.setRows(shown);
}

} // namespace tf
