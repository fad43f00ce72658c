#include "views/puzzles/puzzle_card.h"

#include "views/puzzles/puzzle_list.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tf {

PuzzleCard::PuzzleCard(const Catalog &catalog, PuzzleRun &run) : m_run(run)
{
    setObjectName("card");
    setAccessibleName(tr("Puzzles"));
    auto *daily = new QPushButton(themedIcon("puzzle"), tr("Puzzle of the Day"));
    daily->setObjectName("dailyPuzzle");
    auto *all = new QPushButton(tr("All…"));
    all->setAccessibleName(tr("All puzzles"));
    connect(daily, &QPushButton::clicked, &run, &PuzzleRun::startToday);
    connect(all, &QPushButton::clicked, this, [this] { showPuzzleList(m_run, *window()); });

    auto *head = new QHBoxLayout;
    head->addWidget(headingLabel(tr("Puzzles"), 1.4), 1);
    head->addWidget(daily);
    head->addWidget(all);
    auto *games = new QHBoxLayout;
    for (const Game &game : catalog.games) {
        if (!game.puzzler)
            continue;
        auto *button = new QPushButton;
        button->setObjectName("puzzle." + game.id);
        button->setToolTip(tr("The next puzzle for your rating"));
        connect(button, &QPushButton::clicked, &run, [&run, &game] { run.startNext(game); });
        games->addWidget(button, 1);
        m_games.emplace_back(&game, button);
    }

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, Theme::space, 12, Theme::space);
    layout->addLayout(head);
    layout->addLayout(games);
    connect(&run.book.profile(), &Profile::changed, this, &PuzzleCard::showRatings);
    connect(&run, &PuzzleRun::changed, this, &PuzzleCard::showRatings);
    showRatings();
}

void PuzzleCard::showRatings()
{
    for (const auto &[game, button] : std::as_const(m_games))
        button->setText(tr("%1\nRating %2").arg(game->title).arg(m_run.book.ratingAt(*game)));
}

} // namespace tf
