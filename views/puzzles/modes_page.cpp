#include "model/base/text.h"
#include "views/puzzles/choice_button.h"
#include "views/puzzles/hub_pages.h"
#include "views/puzzles/puzzle_record.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPainter>

namespace tf {

namespace {

/// An icon on a disc of the accent colour.
class ModeBadge : public QWidget
{
public:
    explicit ModeBadge(QString icon) : m_icon(std::move(icon)) { setFixedSize(36, 36); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme().accent, 0.16));
        painter.drawEllipse(rect());
        paintArt(painter, "icons/" + m_icon, QRectF(rect()).adjusted(7, 7, -7, -7),
                 {theme().accent});
    }

private:
    QString m_icon;
};

/// The last seven days, each with a tick if its puzzle was solved.
class WeekStrip : public QWidget
{
public:
    explicit WeekStrip(const PuzzleBook &book) : m_book(book)
    {
        setFixedHeight(side + QFontMetrics(uiFont(0.8)).height() + 2);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        constexpr int days = 7;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const qreal column = width() / qreal(days);
        for (int index = 0; index < days; ++index) {
            const QDate date = m_book.today().addDays(index + 1 - days);
            const bool isSolved = m_book.hasSolvedDaily(date);
            const bool isToday = index == days - 1;
            const QRectF disc = squareAround({(index + 0.5) * column, side / 2.0}, side - 2);
            painter.setPen(QPen(isSolved || isToday ? theme().accent : theme().faint, 1.5));
            painter.setBrush(isSolved ? QBrush(theme().accent) : QBrush());
            painter.drawEllipse(disc);
            if (isSolved)
                paintArt(painter, "icons/done", disc.adjusted(3, 3, -3, -3), {theme().onAccent});
            drawLine(painter, QRectF(index * column, side + 2, column, height() - side - 2),
                     locale().dayName(date.dayOfWeek(), QLocale::ShortFormat), uiFont(0.8),
                     isToday ? theme().text : theme().muted, Qt::AlignHCenter);
        }
    }

private:
    static constexpr int side = 22;
    const PuzzleBook &m_book;
};

class ModesPage : public QWidget
{
public:
    explicit ModesPage(PuzzleRun &run) : m_run(run), m_book(run.book), m_grid(new QGridLayout(this))
    {
        m_grid->setContentsMargins(0, 12, 0, 0);
        m_grid->setSpacing(12);
        addDaily();
        addRated();
        addBlunders();
        addRush(PuzzleRush::Kind::Streak, "puzzle-streak",
                Tr::tr("Each puzzle is harder than the last. One mistake ends the run, and you may "
                       "skip once."));
        addRush(PuzzleRush::Kind::Storm, "puzzle-storm",
                Tr::tr("Solve as many as you can in three minutes. A mistake costs ten seconds."));
        for (const Game &game : m_book.catalog().games) {
            if (game.puzzler && !game.puzzler->difficulties().isEmpty())
                addOnDemand(game);
        }
        follow([&run] { run.readBlunders(); });
    }

private:
    QVBoxLayout &addTile(const QString &icon, const QString &title, QLabel *blurb)
    {
        constexpr int columns = 3;
        auto *tile = new QFrame;
        tile->setObjectName("card");
        tile->setAccessibleName(title);
        auto *head = new QHBoxLayout;
        head->setSpacing(Theme::space);
        head->addWidget(new ModeBadge(icon));
        head->addWidget(headingLabel(title, 1.15), 1);
        blurb->setWordWrap(true);
        blurb->setAlignment(Qt::AlignTop);
        auto *layout = new QVBoxLayout(tile);
        layout->setContentsMargins(12, 12, 12, 12);
        layout->setSpacing(6);
        layout->addLayout(head);
        layout->addWidget(blurb, 1);
        const int place = m_grid->count();
        m_grid->addWidget(tile, place / columns, place % columns);
        m_grid->setColumnStretch(place % columns, 1);
        m_grid->setRowStretch(place / columns, 1);
        return *layout;
    }

    template <class Start>
    void addButton(QLayout &layout, QPushButton *button, const QString &name, const Start &start)
    {
        button->setObjectName(name);
        button->setAutoDefault(false);
        layout.addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, start] {
            window()->close();
            start();
        });
    }

    /// Now, and whenever the profile has changed.
    template <class Show>
    void follow(const Show &show)
    {
        connect(&m_book.profile(), &Profile::changed, this, show);
        show();
    }

    void addDaily()
    {
        QLabel *blurb = plainLabel({}, "muted");
        blurb->setObjectName("dailyBlurb");
        auto *week = new WeekStrip(m_book);
        auto *button = new QPushButton;
        QVBoxLayout &tile = addTile("puzzle-daily", Tr::tr("Puzzle of the day"), blurb);
        tile.addWidget(week);
        addButton(tile, button, "hub.daily", [this] { m_run.startToday(); });
        setFocusProxy(button);
        follow([=, this] {
            const Puzzle &puzzle = m_book.ofTheDay(m_book.today());
            const bool isSolved = m_book.hasSolvedDaily(m_book.today());
            blurb->setText(Tr::tr("%1: %2, rated %3.")
                               .arg(puzzle.game->title, puzzle.puzzler().summary(puzzle),
                                    QString::number(puzzle.rating))
                           + u'\n' + dailyStreakText(m_book));
            button->setText(isSolved ? Tr::tr("Solved. Play It Again")
                                     : Tr::tr("Play Today's Puzzle"));
            button->setAccessibleDescription(blurb->text());
            setStyleProperty(*button, "primary", !isSolved);
            week->update();
        });
    }

    void addRated()
    {
        QVBoxLayout &tile =
            addTile("puzzle", Tr::tr("Rated"),
                    plainLabel(Tr::tr("The next puzzle for your rating."), "muted"));
        for (const Game &game : m_book.catalog().games) {
            if (!game.puzzler)
                continue;
            auto *button = new ChoiceButton(game.title);
            addButton(tile, button, "puzzle." + game.id,
                      [this, &game] { m_run.practise(game, {}); });
            follow([this, button, &game] {
                const int rating = m_book.ratingAt(game);
                button->setFigure(QString::number(rating), Tr::tr("your rating is %1").arg(rating));
            });
        }
    }

    void addBlunders()
    {
        QLabel *blurb = plainLabel(Tr::tr("Reading…"), "muted");
        blurb->setObjectName("blundersBlurb");
        auto *button = new QPushButton(Tr::tr("None Due"));
        button->setEnabled(false);
        addButton(addTile("review", Tr::tr("Your blunders"), blurb), button, "hub.blunders",
                  [this] { m_run.startBlunder(); });
        connect(&m_run, &PuzzleRun::blundersRead, this, [=, this] {
            const int due = int(m_run.dueBlunders().size());
            blurb->setText(blundersText());
            button->setEnabled(due > 0);
            button->setText(due > 0 ? Tr::tr("Put %n Blunder(s) Right", nullptr, due)
                                    : Tr::tr("None Due"));
            button->setAccessibleDescription(blurb->text());
        });
    }

    QString blundersText() const
    {
        const auto blunders = m_run.blunders();
        if (blunders.isEmpty())
            return Tr::tr("Review a game that you have finished, and its blunders come here as "
                          "puzzles. Each comes back less often as you get it right.");
        QString text =
            Tr::tr("You are learning from %n position(s) of your reviewed games. Each comes back "
                   "less often as you get it right.",
                   nullptr, int(blunders.size()));
        const int days = int(m_book.today().daysTo(blunders.first().first));
        if (days <= 0)
            return text;
        return text + u' '
               + (days == 1 ? Tr::tr("The next is due tomorrow.")
                            : Tr::tr("The next is due in %n day(s).", nullptr, days));
    }

    void addRush(PuzzleRush::Kind kind, const QString &icon, const QString &blurb)
    {
        const QString name = PuzzleRush::nameOf(kind);
        QVBoxLayout &tile = addTile(icon, name, plainLabel(blurb, "muted"));
        for (const Game &game : m_book.catalog().games) {
            if (!PuzzleRush::suits(game))
                continue;
            auto *button = new ChoiceButton(game.title);
            button->setAccessibleDescription(blurb);
            addButton(tile, button, icon + u'.' + game.id,
                      [this, kind, &game] { m_run.startRush(kind, game); });
            follow([=, this, &game] {
                const int best = PuzzleRush::bestScore(m_book.profile(), kind, game);
                button->setFigure(best > 0 ? Tr::tr("Best %1").arg(best) : QString(),
                                  Tr::tr("%1, your best is %2").arg(name).arg(best));
            });
        }
    }

    void addOnDemand(const Game &game)
    {
        QVBoxLayout &tile = addTile(
            "puzzle-sea", Tr::tr("New %1").arg(game.title),
            plainLabel(Tr::tr("Work out where the fleet lies, with never a guess. Each has an id "
                              "that you can share."),
                       "muted"));
        QHBoxLayout *row = nullptr;
        for (const Difficulty &difficulty : game.puzzler->difficulties()) {
            if (!row || row->count() == 2)
                tile.addLayout(row = new QHBoxLayout);
            auto *button = new ChoiceButton(difficulty.name);
            button->setFigure({}, game.title + ", " + difficulty.help);
            button->setToolTip(plainToolTip(difficulty.help));
            addButton(*row, button, "make." + difficulty.id,
                      [this, &game, difficulty] { m_run.startNew(game, difficulty); });
        }
    }

    PuzzleRun &m_run;
    PuzzleBook &m_book;
    QGridLayout *m_grid;
};

} // namespace

QWidget *createModesPage(PuzzleRun &run)
{
    return new ModesPage(run);
}

} // namespace tf
