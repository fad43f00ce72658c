#include "model/base/text.h"
#include "model/items/text_table_model.h"
#include "views/puzzles/hub_pages.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace tf {

namespace {

class BrowsingPage : public QWidget
{
public:
    explicit BrowsingPage(PuzzleRun &run)
        : m_run(run),
          m_rows(new TextTableModel({Tr::tr("Puzzle"), Tr::tr("Rating"), Tr::tr("Goal"),
                                     Tr::tr("You"), Tr::tr("Rules"), Tr::tr("Themes")})),
          m_table(plainTable(*m_rows, Tr::tr("Puzzles"))), m_count(plainLabel({}, "muted")),
          m_play(new QPushButton(Tr::tr("Play")))
    {
        m_rows->setParent(this);
        // Fitting them to their text would go by the first rows alone.
        QHeaderView *header = m_table->horizontalHeader();
        header->setSectionResizeMode(QHeaderView::Interactive);
        for (int column = 0; const int width : {4, 4, 11, 8, 5})
            header->resizeSection(column++, width * fontMetrics().height());
        auto *head = new QHBoxLayout;
        m_games = addFilter(*head, "puzzleGame", Tr::tr("Game"));
        m_themes = addFilter(*head, "puzzleTheme", Tr::tr("Theme"));
        m_results = addFilter(*head, "puzzleResult", Tr::tr("Result"));
        for (const Game &game : run.book.catalog().games)
            m_games->addItem(game.title);
        m_results->addItems({Tr::tr("Tried or not"), Tr::tr("Not tried")});
        m_results->addItems(resultNames());
        m_play->setAutoDefault(false);
        m_play->setProperty("primary", true);
        head->addWidget(m_count, 1);
        head->addWidget(m_play);
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 12, 0, 0);
        layout->addLayout(head);
        layout->addWidget(withPlaceholder(m_table, Tr::tr("No puzzle is like that.")), 1);

        connect(m_games, &QComboBox::currentIndexChanged, this, &BrowsingPage::listThemes);
        for (QComboBox *filter : {m_themes, m_results})
            connect(filter, &QComboBox::currentIndexChanged, this, &BrowsingPage::listPuzzles);
        connect(m_play, &QPushButton::clicked, this, &BrowsingPage::play);
        connect(m_table, &QTableView::activated, this, &BrowsingPage::play);
    }

protected:
    /// Thousands of rows are not worth making for someone who never looks.
    void showEvent(QShowEvent *) override
    {
        if (m_themes->count() == 0)
            listThemes();
    }

private:
    static QStringList resultNames()
    {
        return {Tr::tr("Solved"), Tr::tr("Failed"), Tr::tr("Solved with help")};
    }

    static QComboBox *addFilter(QLayout &layout, const QString &id, const QString &name)
    {
        auto *box = new QComboBox;
        box->setObjectName(id);
        box->setAccessibleName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        layout.addWidget(box);
        return box;
    }

    const Game &game() const { return m_run.book.catalog().games[m_games->currentIndex()]; }

    void listThemes()
    {
        const QSignalBlocker blocker(m_themes);
        m_themes->clear();
        m_themes->addItem(Tr::tr("Any theme"));
        for (const ThemeRecord &theme : m_run.book.themes(game()))
            m_themes->addItem(theme.idea.name, theme.idea.id);
        listPuzzles();
    }

    void listPuzzles()
    {
        const auto results = m_run.book.results();
        const QString theme = m_themes->currentData().toString();
        const QStringList names = resultNames();
        const auto resultOf = [&](const Puzzle &puzzle) {
            return results.contains(puzzle.id) ? names[int(results[puzzle.id])] : QString();
        };
        const QString wanted = names.value(m_results->currentIndex() - 2);
        m_listed.clear();
        for (const Puzzle &puzzle : m_run.book.puzzles()) {
            if (puzzle.game == &game() && (theme.isEmpty() || puzzle.shows(theme))
                && (m_results->currentIndex() == 0 || resultOf(puzzle) == wanted))
                m_listed << &puzzle;
        }
        std::ranges::stable_sort(m_listed, {}, &Puzzle::rating);

        QHash<QString, QString> themeNames;
        for (const Idea &idea : game().coach->ideas())
            themeNames[idea.id] = idea.name;
        QList<QStringList> rows;
        for (const Puzzle *puzzle : std::as_const(m_listed)) {
            QStringList themes;
            for (const QString &id : puzzle->themes)
                themes << themeNames.value(id);
            rows << QStringList{puzzle->id,
                                QString::number(puzzle->rating),
                                puzzle->puzzler().summary(*puzzle),
                                resultOf(*puzzle),
                                puzzle->rules == game().schema.defaults() ? Tr::tr("Default")
                                                                          : Tr::tr("Changed"),
                                themes.join(" · ")};
        }
        m_rows->setRows({});
        m_rows->setRows(rows);
        m_table->selectRow(0);
        m_count->setText(Tr::tr("%n puzzle(s)", nullptr, int(rows.size())));
        m_play->setEnabled(!rows.isEmpty());
    }

    void play()
    {
        if (const Puzzle *puzzle = m_listed.value(m_table->currentIndex().row())) {
            window()->close();
            m_run.start(*puzzle);
        }
    }

    PuzzleRun &m_run;
    TextTableModel *m_rows;
    QTableView *m_table;
    QLabel *m_count;
    QPushButton *m_play;
    QComboBox *m_games = nullptr;
    QComboBox *m_themes = nullptr;
    QComboBox *m_results = nullptr;
    QList<const Puzzle *> m_listed;
};

} // namespace

QWidget *createBrowsingPage(PuzzleRun &run)
{
    return new BrowsingPage(run);
}

} // namespace tf
