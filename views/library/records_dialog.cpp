#include "views/library/records_dialog.h"

#include "controllers/library/records.h"
#include "model/base/text.h"
#include "model/items/text_table_model.h"
#include "views/library/rating_chart.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QGridLayout>
#include <QTableView>

namespace tf {

namespace {

void addCareer(QGridLayout &grid, int column, const Game &game)
{
    constexpr int mostPoints = 300;
    const Career career = records::career(game);
    QLabel *streaks =
        plainLabel(Tr::tr("%n rated game(s). Wins in a row: %1, at best %2.", nullptr, career.games)
                       .arg(career.streak)
                       .arg(career.longest),
                   "muted");
    streaks->setObjectName("streaks." + game.id);
    streaks->setWordWrap(true);
    grid.addWidget(headingLabel(career.games > 0
                                    ? Tr::tr("%1: %2").arg(game.title, career.ratingText())
                                    : game.title,
                                1.2),
                   0, column);
    grid.addWidget(streaks, 1, column);
    grid.addWidget(new RatingChart(game, records::ratingHistory(game, mostPoints)), 2, column);
    grid.setColumnStretch(column, 1);
}

} // namespace

void showRecords(const Catalog &catalog, QWidget &window)
{
    auto *content = new QWidget;
    auto *results = new TextTableModel(records::headings());
    results->setParent(content);
    results->setRows(records::table(catalog));

    auto *grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(2 * Theme::space);
    for (int column = 0; const Game &game : catalog.games)
        addCareer(*grid, column++, game);
    grid->addWidget(
        withPlaceholder(plainTable(*results, Tr::tr("Record")),
                        Tr::tr("Finish a game against the computer, and it will be counted here.")),
        3, 0, 1, -1);
    grid->setRowStretch(2, 1);
    grid->setRowStretch(3, 1);
    showSheet(window, "record", Tr::tr("Your Record"), content, {920, 560});
}

} // namespace tf
