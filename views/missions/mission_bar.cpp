#include "views/missions/mission_bar.h"

#include "controllers/session/launcher.h"
#include "model/core/mission.h"
#include "views/missions/medals.h"
#include "views/style/screen_reader.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace tf {

namespace {

QString medalLine(const MissionReport &mission, int medal)
{
    return MissionBar::tr("%1: %2.").arg(medalName(medal), mission.medals.value(medal - 1));
}

QString medalLines(const MissionReport &mission, QChar separator)
{
    QStringList lines;
    for (int medal = 2; medal <= mission.medals.size(); ++medal)
        lines << medalLine(mission, medal);
    return lines.join(separator);
}

/// What there is left to try for, after a win.
QString nextAim(const MissionReport &mission)
{
    if (mission.medal >= mission.medals.size())
        return {};
    if (mission.isAssisted && mission.medal + 1 == Mission::bestMedal)
        return medalLine(mission, Mission::bestMedal) + u' '
               + MissionBar::tr("It must be won with no help and no undo.");
    return medalLine(mission, mission.medal + 1);
}

/// A label that grows no taller than a few lines, whatever a file has put in it.
void showBrief(QLabel &label, const QString &text, int mostLines)
{
    label.setText(text);
    label.setToolTip(plainToolTip(text));
    label.setMaximumHeight(mostLines * label.fontMetrics().lineSpacing() + 2);
    label.setVisible(!text.isEmpty());
}

} // namespace

MissionBar::MissionBar(const Client &client, Launcher &launcher)
    : m_client(client), m_launcher(launcher), m_medals(new MedalRow), m_heading(headingLabel({})),
      m_task(plainLabel()), m_standing(plainLabel({}, "muted")), m_briefing(plainLabel()),
      m_brief(new QPushButton(tr("Briefing"))), m_retry(new QPushButton(tr("Try &Again"))),
      m_continue(new QPushButton(tr("&Continue")))
{
    setObjectName("mission");
    setProperty("compact", true);
    m_heading->setObjectName("missionHeading");
    m_task->setObjectName("missionTask");
    m_standing->setObjectName("missionStanding");
    m_briefing->setObjectName("missionBriefing");
    m_brief->setCheckable(true);
    m_continue->setProperty("primary", true);

    auto *top = new QHBoxLayout;
    top->setSpacing(Theme::space);
    top->addWidget(m_medals);
    top->addWidget(m_heading, 1);
    m_heading->setMinimumWidth(1);
    for (QPushButton *button : {m_brief, m_retry, m_continue}) {
        button->setFocusPolicy(Qt::TabFocus);
        top->addWidget(button);
    }
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(12, 4, Theme::space, 6);
    column->setSpacing(2);
    column->addLayout(top);
    for (QLabel *label : {m_task, m_standing, m_briefing}) {
        label->setAlignment(Qt::AlignTop);
        // The standing changes at every turn, and the board must not jump with it.
        label->setWordWrap(label != m_standing);
        label->setMinimumWidth(1);
        column->addWidget(label);
    }

    connect(m_brief, &QPushButton::toggled, this, &MissionBar::refresh);
    connect(m_retry, &QPushButton::clicked, &launcher, &Launcher::startRematch);
    connect(m_continue, &QPushButton::clicked, this, &MissionBar::leave);
    connect(&client, &Client::opened, this, [this] {
        m_shownState.reset();
        refresh();
    });
    for (const auto change : {&Client::progressChanged, &Client::closed})
        connect(&client, change, this, &MissionBar::refresh);
    hide();
}

void MissionBar::keyPressEvent(QKeyEvent *event)
{
    // Not the keys that ended the last turn, which may still be held or be pressed once more.
    const bool isMeant = isConfirmKey(event->key()) && !event->isAutoRepeat()
                         && !(event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier));
    auto *focused = qobject_cast<QPushButton *>(focusWidget());
    if (isMeant && focused && focused->hasFocus())
        focused->click();
    else if (isMeant && m_continue->isVisible())
        m_continue->click();
    else
        event->ignore();
}

void MissionBar::refresh()
{
    const auto mission = m_client.hasGame() ? m_client.progress().mission : std::nullopt;
    setVisible(mission.has_value());
    if (!mission)
        return;
    const auto before = std::exchange(m_shownState, mission->state);
    if (!before)
        m_brief->setChecked(mission->isShared && m_client.progress().step == 0);
    const bool isOpen = mission->state == MissionReport::State::Open;
    m_medals->setVisible(!mission->medals.isEmpty());
    m_medals->setToolTip(plainToolTip(medalLines(*mission, u' ')));
    m_medals->setAccessibleName(medalName(mission->medal));
    m_brief->setVisible(isOpen && !mission->task.isEmpty());
    m_retry->setVisible(!isOpen && !mission->isFinal);
    m_continue->setVisible(!isOpen);
    setStyleProperty(*this, "failed", mission->state == MissionReport::State::Lost);
    if (isOpen)
        showTask(*mission);
    else
        showVerdict(*mission);

    if (before == mission->state)
        return;
    const QString news =
        QStringList{m_heading->text(), m_task->text(), m_standing->text()}.join(u' ');
    setAccessibleName(news);
    announce(*this, news);
    if (!isOpen) {
        m_medals->celebrate();
        setFocus();
    } else if (isAncestorOf(window()->focusWidget())) {
        focusNextChild();
    }
}

void MissionBar::showTask(const MissionReport &mission)
{
    const bool hasTask = !mission.task.isEmpty();
    m_medals->present(mission.medal, 3 * Theme::space);
    m_heading->setFont(uiFont(1.05, QFont::DemiBold));
    m_heading->setText(m_client.progress().title);
    showBrief(*m_task, hasTask ? mission.task : mission.briefing, 4);
    const QString aim = mission.medal > 1 ? medalLine(mission, mission.medal) : QString();
    showBrief(*m_standing, (mission.standing + u' ' + aim).trimmed(), 1);
    showBrief(*m_briefing,
              hasTask && m_brief->isChecked()
                  ? (mission.briefing + u'\n' + medalLines(mission, u' ')).trimmed()
                  : QString(),
              8);
}

void MissionBar::showVerdict(const MissionReport &mission)
{
    const bool isWon = mission.state == MissionReport::State::Won;
    m_medals->present(isWon ? mission.medal : 0, (isWon ? 7 : 4) * Theme::space);
    m_heading->setFont(uiFont(1.7, QFont::DemiBold));
    if (!isWon)
        m_heading->setText(tr("Defeat"));
    else if (mission.medals.isEmpty())
        m_heading->setText(tr("Victory!"));
    else
        m_heading->setText(tr("%1!").arg(medalName(mission.medal)));
    showBrief(*m_task, mission.standing, 3);
    showBrief(*m_standing, {}, 1);
    showBrief(*m_briefing, isWon ? nextAim(mission) : QString(), 3);
}

void MissionBar::leave()
{
    const Game &game = *m_client.setup().game;
    if (m_launcher.close())
        emit campaignRequested(game);
}

} // namespace tf
