#include "views/puzzles/puzzle_card.h"

#include "views/puzzles/puzzle_list.h"
#include "views/puzzles/puzzle_record.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tf {

PuzzleCard::PuzzleCard(const Catalog &, PuzzleRun &run)
    : m_run(run), m_streak(plainLabel({}, "muted")), m_daily(new QPushButton(tr("Today's Puzzle")))
{
    setObjectName("card");
    setAccessibleName(tr("Puzzles"));
    setProperty("compact", true);
    m_streak->setObjectName("dailyStreak");
    m_streak->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_streak->setFont(uiFont(0.9));
    m_daily->setObjectName("dailyPuzzle");
    auto *hub = new QPushButton(tr("More…"));
    hub->setObjectName("allPuzzles");
    hub->setAccessibleName(tr("More puzzles"));
    hub->setToolTip(tr("Rated puzzles, Streak, Storm, themes and your own blunders"));
    connect(m_daily, &QPushButton::clicked, &run, &PuzzleRun::startToday);
    connect(hub, &QPushButton::clicked, this, [this] { showPuzzleList(m_run, *window()); });

    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    buttons->addWidget(m_daily, 1);
    buttons->addWidget(hub);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, Theme::space, 12, Theme::space);
    layout->setSpacing(2);
    layout->addWidget(headingLabel(tr("Puzzles"), 1.3));
    layout->addWidget(m_streak, 1);
    layout->addLayout(buttons);

    m_midnight.setSingleShot(true);
    connect(&m_midnight, &QTimer::timeout, this, &PuzzleCard::showToday);
    connect(&run.book.profile(), &Profile::changed, this, &PuzzleCard::showToday);
    showToday();
}

void PuzzleCard::showToday()
{
    const PuzzleBook &book = m_run.book;
    const bool isSolved = book.hasSolvedDaily(book.today());
    m_streak->setText(isSolved ? tr("Solved · %1").arg(dailyStreakText(book))
                               : dailyStreakText(book));
    m_daily->setIcon(themedIcon(isSolved ? "done" : "puzzle"));
    m_daily->setAccessibleName(isSolved ? tr("Puzzle of the day, solved")
                                        : tr("Puzzle of the day"));
    m_daily->setAccessibleDescription(dailyStreakText(book));
    m_midnight.start(int(book.now().msecsTo(book.today().addDays(1).startOfDay())) + 1000);
}

} // namespace tf
