#include "views/arena/arena_dialog.h"

#include "controllers/settings/last_setups.h"
#include "model/base/text.h"
#include "views/arena/arena_form.h"
#include "views/arena/run_progress.h"
#include "views/arena/sprt_chart.h"
#include "views/arena/standings_chart.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"
#include "views/widgets/log_view.h"

#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QTableView>

namespace tf {
namespace {

QScrollArea *scrolling(QWidget *content)
{
    auto *scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    return scroller;
}

} // namespace

ArenaDialog::ArenaDialog(const Catalog &catalog, const PublicSetup &initial, QWidget *parent)
    : QDialog(parent), m_run(new ArenaRun(this)),
      m_form(new ArenaForm(catalog, initial, lastArenaPlan(catalog))),
      m_problem(plainLabel({}, "problem"))
{
    setWindowTitle(tr("Arena"));
    m_problem->setWordWrap(true);
    connect(m_form, &ArenaForm::rosterRead, this,
            [this](const QString &problem) { m_problem->setText(capitalized(problem)); });
    auto *start = new QPushButton(tr("Start"));
    start->setDefault(true);
    connect(start, &QPushButton::clicked, this, &ArenaDialog::startOrCancel);
    connect(m_run, &ArenaRun::changed, this, [this, start] {
        start->setText(m_run->isRunning() ? tr("Cancel") : tr("Start"));
        m_form->setEnabled(!m_run->isRunning());
    });

    auto *choices = new QVBoxLayout;
    QScrollArea *scroller = scrolling(m_form);
    scroller->setMinimumWidth(26 * fontMetrics().height());
    choices->addWidget(scroller, 1);
    choices->addWidget(m_problem);
    choices->addWidget(start);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(Theme::margins);
    layout->setSpacing(2 * Theme::space);
    layout->addLayout(choices);
    layout->addLayout(createResults(), 1);
    resizeWithinScreen(*this, {1240, 720});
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

    auto *charts = new QHBoxLayout;
    QScrollArea *ratings = scrolling(new StandingsChart(*m_run)); // A class may not fit a screen.
    ratings->setAccessibleName(ratings->widget()->accessibleName());
    charts->addWidget(ratings, 1);
    charts->addWidget(new SprtChart(*m_run), 1);
    auto *details = new QTabWidget;
    details->addTab(plainTable(m_run->crossTable, tr("Cross table")), tr("Cross Table"));
    details->addTab(plainTable(m_run->seats, tr("Wins by seat")), tr("Wins by Seat"));
    connect(m_run, &ArenaRun::changed, details, [this, details] {
        details->setTabVisible(0, m_run->plan().format != ArenaPlan::Format::OneTable);
    });

    auto *grid = new QGridLayout;
    grid->setSpacing(Theme::space);
    QTableView *players = plainTable(m_run->players, tr("Players"));
    players->setObjectName("standings");
    grid->addWidget(players, 0, 0, 1, 2);
    grid->addLayout(charts, 1, 0, 1, 2);
    grid->addWidget(details, 2, 0);
    grid->addWidget(m_games, 2, 1);
    grid->addWidget(createRunProgress(*m_run), 3, 0);
    grid->addLayout(buttons, 3, 1, Qt::AlignRight | Qt::AlignBottom);
    for (const int row : {0, 1, 2})
        grid->setRowStretch(row, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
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
