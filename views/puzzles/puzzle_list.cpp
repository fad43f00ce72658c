#include "views/puzzles/puzzle_list.h"

#include "model/base/text.h"
#include "model/items/text_table_model.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace tf {

namespace {

QList<QStringList> puzzleRows(PuzzleBook &book)
{
    const std::array resultNames{Tr::tr("Solved"), Tr::tr("Failed"), Tr::tr("Solved with help")};
    const auto results = book.results();
    QList<QStringList> rows;
    for (const Puzzle &puzzle : book.puzzles()) {
        const QString result = results.contains(puzzle.id)
                                   ? resultNames.at(std::size_t(results[puzzle.id]))
                                   : QString();
        rows << QStringList{puzzle.id, puzzle.game->title, QString::number(puzzle.rating), result,
                            puzzle.game->puzzler->task(puzzle)};
    }
    return rows;
}

} // namespace

void showPuzzleList(PuzzleRun &run, QWidget &window)
{
    constexpr int gameColumn = 1;
    auto *content = new QWidget;
    auto *puzzles = new TextTableModel(
        {Tr::tr("Puzzle"), Tr::tr("Game"), Tr::tr("Rating"), Tr::tr("You"), Tr::tr("Task")});
    puzzles->setParent(content);
    puzzles->setRows(puzzleRows(run.book));
    QObject::connect(&run.book.profile(), &Profile::changed, puzzles,
                     [&run, puzzles] { puzzles->setRows(puzzleRows(run.book)); });
    auto *shown = new QSortFilterProxyModel(content);
    shown->setSourceModel(puzzles);
    shown->setFilterKeyColumn(gameColumn);

    auto *games = new QComboBox;
    games->setObjectName("puzzleGame");
    games->setAccessibleName(Tr::tr("Game"));
    for (const QStringList &row : puzzles->rows()) {
        if (games->findText(row[gameColumn]) < 0)
            games->addItem(row[gameColumn]);
    }
    QTableView *table = plainTable(*shown, Tr::tr("Puzzles"));
    table->hideColumn(gameColumn);
    const auto filter = [shown, table](const QString &title) {
        shown->setFilterFixedString(title);
        table->selectRow(0);
    };
    QObject::connect(games, &QComboBox::currentTextChanged, shown, filter);
    filter(games->currentText());

    auto *play = new QPushButton(Tr::tr("Play"));
    play->setDefault(true);
    auto *head = new QHBoxLayout;
    head->addWidget(games);
    head->addStretch();
    head->addWidget(play);
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->addLayout(head);
    layout->addWidget(table);

    QWidget *sheet = &showSheet(window, "puzzles", Tr::tr("Puzzles"), content, {820, 520});
    const auto start = [&run, shown, table, sheet] {
        sheet->close();
        run.start(run.book.puzzles().at(shown->mapToSource(table->currentIndex()).row()));
    };
    QObject::connect(play, &QPushButton::clicked, sheet, start);
    QObject::connect(table, &QTableView::doubleClicked, sheet, start);
}

} // namespace tf
