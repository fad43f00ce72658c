#include "views/arena/arena_dialog.h"

#include "controllers/library/last_setups.h"
#include "model/core/text.h"
#include "views/arena/arena_form.h"
#include "views/arena/run_progress.h"
#include "views/shell/log_view.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QGridLayout>
#include <QPushButton>
#include <QTableView>

namespace tf {

ArenaDialog::ArenaDialog(const Catalog &catalog, const PublicSetup &initial, QWidget *parent)
    : QDialog(parent), m_run(new ArenaRun(this)),
      m_form(new ArenaForm(catalog, initial, lastArenaPlan(catalog))),
      m_problem(plainLabel({}, "problem"))
{
    setWindowTitle(tr("Arena"));
    m_problem->setWordWrap(true);
    auto *start = new QPushButton(tr("Start"));
    start->setDefault(true);
    connect(start, &QPushButton::clicked, this, &ArenaDialog::startOrCancel);
    connect(m_run, &ArenaRun::changed, this, [this, start] {
        start->setText(m_run->isRunning() ? tr("Cancel") : tr("Start"));
        m_form->setEnabled(!m_run->isRunning());
    });

    auto *choices = new QVBoxLayout;
    choices->addWidget(m_form);
    choices->addStretch();
    choices->addWidget(m_problem);
    choices->addWidget(start);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(Theme::margins);
    layout->setSpacing(2 * Theme::space);
    layout->addLayout(choices);
    layout->addLayout(createResults(), 1);
    resizeWithinScreen(*this, {1000, 520});
}

void ArenaDialog::offerRulesOf(const PublicSetup &open)
{
    m_form->offerRulesOf(open);
}

void ArenaDialog::reject()
{
    if (m_run->isRunning()
        && !confirms(*this, tr("Stop the Match?"),
                     tr("A match is running. Stop it? Its finished games still count.")))
        return;
    m_run->cancel();
    QDialog::reject();
}

QLayout *ArenaDialog::createResults()
{
    m_games = plainTable(m_run->games, tr("Games"));
    m_games->setObjectName("gameList");
    auto *open = new QPushButton(tr("&Open Game"));
    open->setAutoDefault(false);
    const auto refreshOpen = [this, open] {
        open->setEnabled(m_games->currentIndex().isValid());
        open->setToolTip(open->isEnabled() ? QString() : tr("Pick a game in the list first."));
    };
    refreshOpen();
    connect(m_games->selectionModel(), &QItemSelectionModel::currentChanged, this, refreshOpen);
    connect(open, &QPushButton::clicked, this, &ArenaDialog::openGame);
    connect(m_games, &QTableView::doubleClicked, this, &ArenaDialog::openGame);
    auto *log = new QPushButton(tr("Program &Log"));
    log->setAutoDefault(false);
    connect(log, &QPushButton::clicked, this,
            [this] { showLog(createLogView(m_run->log), *this); });
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(log);
    buttons->addWidget(open);

    auto *grid = new QGridLayout;
    grid->setSpacing(Theme::space);
    grid->addWidget(plainTable(m_run->players, tr("Players")), 0, 0, 1, 2);
    grid->addWidget(plainTable(m_run->seats, tr("Wins by seat")), 1, 0);
    grid->addWidget(m_games, 1, 1);
    grid->addWidget(createRunProgress(*m_run), 2, 0);
    grid->addLayout(buttons, 2, 1, Qt::AlignRight | Qt::AlignBottom);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(1, 3);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    return grid;
}

void ArenaDialog::startOrCancel()
{
    const auto plan = m_form->plan();
    m_problem->setText(plan ? QString() : capitalized(plan.error().message));
    if (m_run->isRunning()) {
        m_run->cancel();
    } else if (plan) {
        rememberArenaPlan(*plan);
        m_run->start(*plan, ArenaRun::Games::Kept);
    }
}

void ArenaDialog::openGame()
{
    emit gameChosen(m_run->pathInRow(m_games->currentIndex().row()));
}

} // namespace tf
