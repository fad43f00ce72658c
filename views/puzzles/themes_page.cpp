#include "model/base/text.h"
#include "views/puzzles/choice_button.h"
#include "views/puzzles/hub_pages.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QGridLayout>
#include <QScrollArea>

namespace tf {

namespace {

void addThemesOf(const Game &game, PuzzleRun &run, QGridLayout &grid)
{
    constexpr int columns = 3;
    const QList<ThemeRecord> themes = run.book.themes(game);
    if (themes.isEmpty())
        return;
    const int top = grid.rowCount();
    grid.addWidget(headingLabel(game.title, 1.15), top, 0, 1, columns);
    QList<ChoiceButton *> buttons;
    for (const ThemeRecord &record : themes) {
        auto *button = new ChoiceButton(record.idea.name, record.idea.lesson);
        button->setObjectName("theme." + record.idea.id);
        QObject::connect(button, &QPushButton::clicked, &run,
                         [button, &run, &game, id = record.idea.id] {
                             button->window()->close();
                             run.practise(game, {id});
                         });
        const int place = int(buttons.size());
        grid.addWidget(button, top + 1 + place / columns, place % columns);
        grid.setColumnStretch(place % columns, 1);
        buttons << button;
    }
    const auto show = [buttons](const QList<ThemeRecord> &records) {
        for (int index = 0; const auto &[idea, puzzles, solved] : records)
            buttons[index++]->setFigure(QString("%1 / %2").arg(solved).arg(puzzles),
                                        Tr::tr("%1 of %2 solved").arg(solved).arg(puzzles),
                                        double(solved) / puzzles);
    };
    show(themes);
    QObject::connect(&run.book.profile(), &Profile::changed, &grid,
                     [show, &run, &game] { show(run.book.themes(game)); });
}

} // namespace

QWidget *createThemesPage(PuzzleRun &run)
{
    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    grid->setContentsMargins(0, Theme::space, Theme::space, 0);
    grid->setSpacing(Theme::space);
    for (const Game &game : run.book.catalog().games)
        addThemesOf(game, run, *grid);
    grid->setRowStretch(grid->rowCount(), 1);

    auto *area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    return area;
}

} // namespace tf
