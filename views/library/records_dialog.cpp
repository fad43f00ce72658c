#include "views/library/records_dialog.h"

#include "controllers/coach/mistake_tally.h"
#include "controllers/profile/records.h"
#include "controllers/puzzles/puzzle_run.h"
#include "model/base/text.h"
#include "model/items/text_table_model.h"
#include "views/library/rating_chart.h"
#include "views/puzzles/puzzle_record.h"
#include "views/style/portrait.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPushButton>
#include <QTableView>

namespace tf {

namespace {

/// All that the sheet shows. The first three lists go by the catalog.
struct RecordSheet
{
    QList<Career> careers;
    QList<QList<QPointF>> histories;
    QList<QList<MistakeTally>> mistakes;
    QList<QStringList> table;
};

RecordSheet readRecordSheet(ProfileStore &store, const Catalog &catalog)
{
    constexpr int mostPoints = 300;
    RecordSheet sheet{.table = records::table(store, catalog)};
    for (const Game &game : catalog.games) {
        sheet.careers << records::career(store, game);
        sheet.histories << records::ratingHistory(store, game, mostPoints);
        sheet.mistakes << recentMistakes(store, catalog, game);
    }
    return sheet;
}

/// Every character of a game, greyed above the highest that the user has beaten.
QLayout *createLadder(const Cast &cast, const Career &career)
{
    constexpr int side = 3 * Theme::space;
    auto *row = new QHBoxLayout;
    row->setSpacing(3);
    for (const Level level : allLevels) {
        const bool isPassed = int(level) <= career.beaten;
        QLabel *portrait = plainLabel();
        portrait->setPixmap(portraitIcon(cast, level).pixmap(side));
        portrait->setEnabled(isPassed);
        portrait->setAccessibleName(
            isPassed ? cast.labelOf(level) : Tr::tr("%1, still to beat").arg(cast.labelOf(level)));
        portrait->setToolTip(
            plainToolTip(portrait->accessibleName() + ". " + cast.at(level).style));
        row->addWidget(portrait);
    }
    row->addStretch();
    return row;
}

void addCareer(QGridLayout &grid, int column, const Game &game, const Career &career,
               const QList<QPointF> &history)
{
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
    grid.addLayout(createLadder(game.cast, career), 2, column);
    grid.addWidget(new RatingChart(game, history), 3, column);
    grid.setColumnStretch(column, 1);
}

/// Each game's rating over a table of results, which follow the profile.
class RecordsView : public QWidget
{
public:
    RecordsView(const Catalog &catalog, QList<GameUi> uis, Profile &profile, PuzzleRun &puzzles)
        : m_catalog(catalog), m_uis(std::move(uis)), m_profile(profile), m_puzzles(puzzles),
          m_results(new TextTableModel(records::headings())),
          m_careers(plainLabel(Tr::tr("Reading…"), "muted")), m_layout(new QVBoxLayout(this))
    {
        m_results->setParent(this);
        m_layout->setContentsMargins({});
        m_layout->addWidget(m_careers, 4);
        m_layout->addWidget(
            withPlaceholder(
                plainTable(*m_results, Tr::tr("Record")),
                Tr::tr("Finish a game against the computer, and it will be counted here.")),
            3);
        connect(&profile, &Profile::changed, this, &RecordsView::reload);
        reload();
    }

private:
    void reload()
    {
        m_profile.read(
            this,
            [&catalog = m_catalog](ProfileStore &store) { return readRecordSheet(store, catalog); },
            [this](const Expected<RecordSheet> &sheet) { present(sheet); });
    }

    void present(const Expected<RecordSheet> &sheet)
    {
        m_results->setRows(sheet ? sheet->table : QList<QStringList>());
        QWidget *careers = sheet ? createCareers(*sheet) : createProblem(sheet.error());
        delete m_layout->replaceWidget(m_careers, careers);
        delete std::exchange(m_careers, careers);
    }

    QWidget *createCareers(const RecordSheet &sheet) const
    {
        auto *careers = new QWidget;
        careers->setProperty("compact", true);
        auto *grid = new QGridLayout(careers);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(2 * Theme::space);
        for (int column = 0; column < m_catalog.games.size(); ++column) {
            const Game &game = m_catalog.games[column];
            addCareer(*grid, column, game, sheet.careers[column], sheet.histories[column]);
            QLabel *puzzles =
                plainLabel(campaignRecordText(game) + puzzleRecordText(m_puzzles.book, game));
            puzzles->setObjectName("puzzleRecord." + game.id);
            puzzles->setWordWrap(true);
            grid->addWidget(puzzles, 4, column, Qt::AlignTop);
            grid->addLayout(createMistakes(game, sheet.mistakes[column]), 6, column, Qt::AlignTop);
        }
        if (m_puzzles.book.longestDailyStreak() > 0) {
            QLabel *daily = plainLabel(dailyRecordText(m_puzzles.book));
            daily->setObjectName("dailyRecord");
            grid->addWidget(daily, 5, 0, 1, -1);
        }
        grid->setRowStretch(3, 1);
        return careers;
    }

    /// A whole line, or nothing before the game's campaign has been begun.
    QString campaignRecordText(const Game &game) const
    {
        const auto &campaign = uiOf(m_uis, game.id).campaign;
        const QString progress = campaign ? campaign->progress(game, m_profile) : QString();
        return progress.isEmpty() ? progress
                                  : Tr::tr("%1: %2.").arg(campaign->title, progress) + u'\n';
    }

    /// The most frequent kinds, each with a way to puzzles on it.
    QLayout *createMistakes(const Game &game, const QList<MistakeTally> &tallies) const
    {
        constexpr qsizetype mostShown = 3;
        auto *grid = new QGridLayout;
        grid->setVerticalSpacing(0);
        grid->setColumnStretch(0, 1);
        if (tallies.isEmpty())
            return grid;
        grid->addWidget(headingLabel(Tr::tr("Your most frequent mistakes")), 0, 0, 1, 2);
        for (int row = 1; const MistakeTally &tally : tallies.mid(0, mostShown)) {
            QLabel *count = plainLabel(tally.text(), "muted");
            count->setFont(uiFont(0.88));
            count->setWordWrap(true);
            grid->setRowMinimumHeight(row++, 4);
            grid->addWidget(plainLabel(tally.idea.name), row, 0);
            grid->addWidget(createPractice(game, tally.idea), row++, 1);
            grid->addWidget(count, row++, 0, 1, 2);
        }
        return grid;
    }

    QWidget *createPractice(const Game &game, const Idea &idea) const
    {
        auto *button = new QPushButton(Tr::tr("Puzzles"));
        button->setObjectName("practise." + idea.id);
        button->setAutoDefault(false);
        button->setAccessibleName(Tr::tr("Puzzles: %1").arg(idea.name));
        button->setToolTip(plainToolTip(idea.lesson));
        connect(button, &QPushButton::clicked, this, [this, &game, themes = idea.themes()] {
            window()->close();
            m_puzzles.practise(game, themes);
        });
        return button;
    }

    static QWidget *createProblem(const Error &error)
    {
        QLabel *label = plainLabel(capitalized(error.message), "problem");
        label->setWordWrap(true);
        return label;
    }

    const Catalog &m_catalog;
    QList<GameUi> m_uis;
    Profile &m_profile;
    PuzzleRun &m_puzzles;
    TextTableModel *m_results;
    QWidget *m_careers;
    QVBoxLayout *m_layout;
};

} // namespace

void showRecords(const Catalog &catalog, const QList<GameUi> &uis, Profile &profile,
                 PuzzleRun &puzzles, QWidget &window)
{
    showSheet(window, "record", Tr::tr("Your Record"),
              new RecordsView(catalog, uis, profile, puzzles), {920, 680});
}

} // namespace tf
