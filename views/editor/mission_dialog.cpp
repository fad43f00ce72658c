#include "views/editor/mission_dialog.h"

#include "model/base/text.h"
#include "model/storage/files.h"
#include "model/storage/mission_file.h"
#include "views/editor/goal_form.h"
#include "views/style/file_chooser.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace tf {

MissionDialog::MissionDialog(const Catalog &catalog, GoalForm *goalForm, QWidget *parent)
    : QDialog(parent), m_catalog(catalog), m_title(new QLineEdit(tr("My Mission"))),
      m_briefing(new QPlainTextEdit), m_goalForm(goalForm), m_summary(plainLabel())
{
    setObjectName("missionDialog");
    setWindowTitle(tr("Make a Mission"));
    m_title->setObjectName("missionTitle");
    m_title->setMaxLength(longestMissionTitle);
    m_briefing->setTabChangesFocus(true);
    m_briefing->setFixedHeight(3 * fontMetrics().lineSpacing() + Theme::space);
    m_summary->setObjectName("missionSummary");
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_uses << buttons->addButton(tr("&Try It"), QDialogButtonBox::ActionRole)
           << buttons->addButton(tr("&Save…"), QDialogButtonBox::ActionRole);
    auto *form = new QFormLayout(this);
    form->setContentsMargins(Theme::margins);
    form->addRow(tr("T&itle"), m_title);
    form->addRow(tr("&Briefing"), m_briefing);
    form->addRow(m_goalForm);
    form->addRow(m_summary);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_uses.first(), &QPushButton::clicked, this, [this] {
        accept();
        emit playRequested(asShared(*mission()));
    });
    connect(m_uses.last(), &QPushButton::clicked, this, &MissionDialog::save);
    connect(m_title, &QLineEdit::textEdited, this, &MissionDialog::refresh);
    connect(m_briefing, &QPlainTextEdit::textChanged, this, &MissionDialog::refresh);
    connect(m_goalForm, &GoalForm::edited, this, [this] {
        m_draft.goal = m_goalForm->goal();
        refresh();
    });
}

void MissionDialog::adopt(const Mission &mission)
{
    m_draft = mission;
    m_title->setText(mission.title);
    m_briefing->setPlainText(mission.briefing);
}

Status MissionDialog::openFor(const Setup &setup)
{
    QList<Level> levels;
    for (const Player &player : setup.players()) {
        if (player.level())
            levels << *player.level();
    }
    if (setup.humans().size() != 1 || levels.size() != setup.seats.size() - 1)
        return Error{
            tr("a mission needs one human under Players, and built-in levels for the rest")};
    m_draft = {.id = "mission",
               .game = setup.game,
               .rules = setup.rules,
               .seed = m_draft.game ? m_draft.seed : setup.seed,
               .start = setup.start->toJson(),
               .seat = setup.humans().first(),
               .rival = levels.first(),
               .rivalNames = m_draft.rivalNames.mid(0, levels.size()),
               .goal = m_draft.goal,
               .rivalLevels = levels};
    m_goalForm->present(m_draft.goal, setup, m_draft.seat);
    m_draft.goal = m_goalForm->goal();
    refresh();
    open();
    return {};
}

/// By way of its file, so that what passes here also opens there.
Expected<Mission> MissionDialog::mission() const
{
    Mission typed = m_draft;
    typed.title = m_title->text();
    typed.briefing = m_briefing->toPlainText();
    return decodeMission(encodeMission(typed), m_catalog);
}

void MissionDialog::refresh()
{
    const auto made = mission();
    for (QPushButton *button : std::as_const(m_uses))
        button->setEnabled(bool(made));
    if (!made) {
        say(m_goalForm->inOwnWords(made.error().message), true);
        return;
    }
    const Campaign &campaign = *made->game->campaign;
    QStringList sentences{made->goal.isEmpty() ? tr("Win the game.") : campaign.task(*made)};
    const QStringList medals = campaign.medals(*made);
    for (int medal = 2; medal <= medals.size(); ++medal)
        sentences << tr("%1: %2.").arg(medalName(medal), medals[medal - 1]);
    say(sentences.join(u' '), false);
}

void MissionDialog::say(const QString &text, bool isProblem)
{
    if (isProblem && m_summary->text() != capitalized(text))
        announce(*m_summary, text);
    m_summary->setText(capitalized(text));
    setStyleProperty(*m_summary, "role", isProblem ? "problem" : "");
}

void MissionDialog::save()
{
    static const QRegularExpression unsafe("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    const Mission made = *mission();
    const auto path = chooseMissionToSave(*this, made.title.toLower().replace(unsafe, "-"));
    if (!path)
        return;
    if (const Status written = writeFile(*path, encodeMission(made)); !written) {
        say(written.error().message, true);
        return;
    }
    accept();
    emit saved(*path);
}

} // namespace tf
