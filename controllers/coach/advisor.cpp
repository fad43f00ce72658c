#include "controllers/coach/advisor.h"

using namespace std::chrono_literals;

namespace tf {

Advisor::Advisor(GameController &controller, QObject *parent)
    : QObject(parent), m_controller(controller)
{
    connect(&controller, &GameController::frameChanged, this, &Advisor::follow);
    connect(&controller, &GameController::stateChanged, this, [this] {
        if (!m_controller.match())
            follow();
    });
    connect(&m_hintThread, &AiThread::failed, this, &Advisor::follow);
}

void Advisor::requestHint()
{
    if (!m_controller.frame().awaitsHuman || m_hint || m_isSeekingHint)
        return;
    const Frame &frame = m_controller.frame();
    Thinking thinking{.time = m_controller.pace().thinkingTime,
                      .seed = frame.seedForSuggestions,
                      .threads = m_controller.pace().threads};
    m_isSeekingHint = true;
    m_hintThread.start([this, &coach = coach(), thinking,
                        view = m_controller.match()->view(Viewer::atSeat(*frame.toMove))](
                           const AiThread::Job &job) mutable {
        thinking.stop = job.stopToken();
        job.report([this, hint = coach.hint(*view, thinking)] {
            m_controller.markAssisted();
            showHint(hint);
        });
    });
    emit changed();
}

void Advisor::showHint(const Hint &hint)
{
    m_isSeekingHint = false;
    m_hint = hint;
    refreshMarks();
}

void Advisor::setOverlay(bool isOn)
{
    m_showsOverlay = isOn;
    startSurvey();
    refreshMarks();
}

void Advisor::follow()
{
    m_hintThread.cancel();
    m_isSeekingHint = false;
    m_hint.reset();
    startSurvey();
    refreshMarks();
}

void Advisor::startSurvey()
{
    m_surveyThread.cancel();
    m_survey = {};
    const Frame &frame = m_controller.frame();
    if (!m_showsOverlay || !frame.toMove || frame.awaitsHandOver)
        return;
    m_surveyThread.start([this, &coach = coach(), view = frame.view,
                          longest = m_controller.pace().thinkingTime](const AiThread::Job &job) {
        // A glance first, so that the overlay keeps up with play.
        for (const auto time : {std::min(10ms, longest), longest}) {
            const Survey survey = coach.survey(*view, {.time = time, .stop = job.stopToken()});
            job.report([this, survey] {
                if (m_controller.match()->toMove())
                    m_controller.markAssisted();
                m_survey = survey;
                refreshMarks();
            });
            if (!survey.wouldGainFromTime)
                break;
        }
    });
}

void Advisor::refreshMarks()
{
    QList<Mark> shown = m_survey.marks + (m_hint ? m_hint->marks : QList<Mark>());
    const Tutorial::Step *step = m_controller.nextStep();
    if (step && step->pattern.isEmpty() && m_controller.frame().awaitsHuman) {
        // The instruction says what to do, and a label would look like the button that it names.
        for (const Mark &mark : coach().marksOf(*m_controller.frame().view, step->action))
            shown << Mark{.place = mark.place, .from = mark.from};
    }
    marks.setRows(shown);
    emit changed();
}

} // namespace tf
