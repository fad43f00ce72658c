#include "views/games/betelgeuse/campaign_page.h"

#include "controllers/profile/profile.h"
#include "model/base/text.h"
#include "model/core/game_adapter.h"
#include "model/core/objective.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/storage/mission_file.h"
#include "views/games/betelgeuse/campaign_chart.h"
#include "views/games/betelgeuse/pictures.h"
#include "views/missions/medals.h"
#include "views/style/art.h"
#include "views/style/portrait.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

#include <numeric>

namespace tf::betelgeuse {

namespace {

QString campaignTitle()
{
    return Tr::tr("The Long Night");
}

QMap<QString, int> medalsIn(const Profile &profile, const Game &game)
{
    return bestMedals(profile.milestones(QString("mission/%1/").arg(game.id)).keys());
}

/// A widget that is just a picture.
class Canvas : public QWidget
{
public:
    using Paint = std::function<void(QPainter &, const QRectF &)>;

    void setPaint(Paint paint)
    {
        m_paint = std::move(paint);
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (m_paint)
            m_paint(painter, rect());
    }

private:
    Paint m_paint;
};

/// All that there is to know of a mission before playing it.
class Briefing : public QWidget
{
public:
    Briefing()
    {
        auto *names = new QVBoxLayout;
        names->setSpacing(0);
        names->addWidget(m_title);
        names->addWidget(m_rivals);
        auto *head = new QHBoxLayout;
        head->addLayout(names, 1);
        head->addWidget(m_portraits);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(Theme::space);
        column->addLayout(head);
        column->addWidget(m_map, 100);
        m_map->setMinimumHeight(8 * Theme::space);
        m_map->setMaximumHeight(14 * fontMetrics().height());
        m_title->setObjectName("briefingTitle");
        for (QLabel *label : {m_story, m_task}) {
            label->setWordWrap(true);
            column->addWidget(label);
        }
        for (int medal = 1; medal <= Mission::bestMedal; ++medal) {
            m_medals << new Canvas;
            m_medals.last()->setFixedSize(24, 24);
            m_terms << plainLabel();
            m_terms.last()->setWordWrap(true);
            auto *line = new QHBoxLayout;
            line->addWidget(m_medals.last());
            line->addWidget(m_terms.last(), 1);
            column->addLayout(line);
        }
        column->addStretch(1);
    }

    void present(const Mission &mission, int bestMedal)
    {
        const Campaign &campaign = *mission.game->campaign;
        m_title->setText(mission.title);
        m_story->setText(mission.briefing);
        m_task->setText(campaign.task(mission));
        for (int medal = 1; const QString &terms : campaign.medals(mission)) {
            m_terms[medal - 1]->setText(Tr::tr("%1: %2").arg(medalName(medal), terms));
            m_medals[medal - 1]->setPaint([=](QPainter &painter, const QRectF &area) {
                paintMedal(painter, area, medal, medal <= bestMedal, theme().faint);
            });
            ++medal;
        }
        const Setup setup = Setup::forObjective(Objective::ofMission(mission));
        showRivals(setup);
        View view = ViewOf<Betelgeuse>::unwrap(*setup.firstPosition()->view(Viewer::bystander()));
        for (SeenStar &star : view.stars)
            star.production.reset(); // It would be taken for the number that the goal names.
        m_map->setPaint([seats = setup.seats, view](QPainter &painter, const QRectF &area) {
            QPainterPath outline;
            outline.addRoundedRect(area, Theme::space, Theme::space);
            painter.setClipPath(outline);
            paintMap(painter, area, view, seats);
        });
    }

    QString text() const
    {
        QStringList parts{m_rivals->text() + u'.', m_story->text(), m_task->text()};
        for (const QLabel *terms : m_terms)
            parts << terms->text() + u'.';
        return parts.join(u' ');
    }

private:
    void showRivals(const Setup &setup)
    {
        constexpr int side = 5 * Theme::space;
        QList<Character> rivals;
        QStringList names;
        for (const Seat &seat : setup.seats) {
            if (const Character *character = setup.game->cast.find(seat.player)) {
                rivals << *character;
                names << seat.name;
            }
        }
        m_rivals->setText(Tr::tr("Against %1").arg(QLocale().createSeparatedList(names)));
        m_portraits->setFixedSize(side * int(rivals.size()), side);
        m_portraits->setPaint([rivals](QPainter &painter, const QRectF &) {
            for (int place = 0; const Character &rival : rivals)
                paintPortrait(painter, rival, QRectF(side * place++, 0, side, side));
        });
    }

    QLabel *m_title = headingLabel({}, 1.45);
    QLabel *m_rivals = plainLabel({}, "muted");
    Canvas *m_portraits = new Canvas;
    Canvas *m_map = new Canvas;
    QLabel *m_story = plainLabel();
    QLabel *m_task = headingLabel({});
    QList<Canvas *> m_medals;
    QList<QLabel *> m_terms;
};

class CampaignPage : public QWidget
{
public:
    explicit CampaignPage(CampaignDesk desk)
        : m_desk(std::move(desk)), m_missions(shippedMissions(m_desk.game))
    {
        setObjectName("campaignPage");
        auto *grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(0);
        grid->addLayout(createHead(), 0, 0);
        grid->addWidget(m_chart, 1, 0);
        grid->addWidget(createPanel(), 0, 1, 2, 1);
        grid->setRowStretch(1, 1);
        setFocusProxy(m_chart);
        setTabOrder(m_chart, m_play);

        connect(m_chart, &CampaignChart::activated, m_play, &QPushButton::click);
        connect(m_play, &QPushButton::clicked, this,
                [this] { m_desk.play(m_missions.mission(current())); });
        connect(&m_selection, &QItemSelectionModel::currentChanged, this, &CampaignPage::brief);
        connect(&m_desk.profile, &Profile::changed, this, [this] {
            if (isVisible())
                followProfile();
        });
        m_missions.setMedals(medalsIn(m_desk.profile, m_desk.game));
        suggestFrom(0);
    }

    ~CampaignPage() override { delete m_chart; } // It reads the models, which would go first.

protected:
    void showEvent(QShowEvent *) override { followProfile(); }

    void keyPressEvent(QKeyEvent *event) override
    {
        auto *button = qobject_cast<QPushButton *>(focusWidget());
        if (event->key() == Qt::Key_Escape)
            m_desk.leave();
        else if (button && isConfirmKey(event->key()))
            button->click();
        else
            event->ignore();
    }

private:
    int current() const { return m_selection.currentIndex().row(); }

    QLayout *createHead()
    {
        auto *back = new QPushButton(themedIcon("home"), Tr::tr("&Back"));
        connect(back, &QPushButton::clicked, this, [this] { m_desk.leave(); });
        m_tally->setObjectName("campaignTally");
        auto *head = new QHBoxLayout;
        head->setContentsMargins(Theme::space, Theme::space, 2 * Theme::space, Theme::space);
        head->setSpacing(2 * Theme::space);
        head->addWidget(back);
        head->addWidget(headingLabel(campaignTitle(), 1.45), 1);
        head->addWidget(m_tally);
        return head;
    }

    QWidget *createPanel()
    {
        auto *panel = new QFrame;
        panel->setObjectName("panel");
        panel->setFixedWidth(21 * fontMetrics().height());
        m_play->setProperty("primary", true);
        m_lock->setWordWrap(true);
        auto *column = new QVBoxLayout(panel);
        column->setContentsMargins(Theme::margins);
        column->addWidget(m_briefing, 1);
        column->addWidget(m_lock);
        column->addWidget(m_play);
        return panel;
    }

    void suggestFrom(int row)
    {
        m_selection.setCurrentIndex(m_missions.index(m_missions.suggestion(row), 0),
                                    QItemSelectionModel::ClearAndSelect);
    }

    void followProfile()
    {
        const int row = current();
        const int before = m_missions.at(row).medal.value_or(0);
        m_missions.setMedals(medalsIn(m_desk.profile, m_desk.game));
        const int all = Mission::bestMedal * m_missions.rowCount();
        m_tally->setText(m_missions.medalCount() == all
                             ? Tr::tr("All %1 medals: the night is over").arg(all)
                             : Tr::tr("%1 of %2 medals").arg(m_missions.medalCount()).arg(all));
        if (m_missions.at(row).medal > before) {
            m_chart->celebrate(row);
            suggestFrom(row);
        }
        brief();
    }

    void brief()
    {
        const MissionRow &row = m_missions.at(current());
        m_briefing->present(m_missions.mission(current()), row.medal.value_or(0));
        m_lock->setVisible(!row.isOpen);
        m_play->setEnabled(row.isOpen);
        m_play->setText(row.isWon() ? Tr::tr("&Play Again") : Tr::tr("&Play"));
        m_play->setAccessibleDescription(m_briefing->text());
    }

    CampaignDesk m_desk;
    MissionModel m_missions;
    QItemSelectionModel m_selection{&m_missions};
    CampaignChart *m_chart = new CampaignChart(m_missions, m_selection);
    Briefing *m_briefing = new Briefing;
    QLabel *m_tally = plainLabel({}, "muted");
    QLabel *m_lock = plainLabel(Tr::tr("Locked. Each mission that you win opens another, and so "
                                       "does attempting every open one."),
                                "muted");
    QPushButton *m_play = new QPushButton;
};

QString campaignProgress(const Game &game, const Profile &profile)
{
    const QMap<QString, int> medals = medalsIn(profile, game);
    const auto countFrom = [&](int least) {
        return std::ranges::count_if(medals, [least](int medal) { return medal >= least; });
    };
    return countFrom(1) > 0
               ? Tr::tr("%1 won, %2 with gold").arg(countFrom(1)).arg(countFrom(Mission::bestMedal))
               : QString();
}

} // namespace

CampaignUi campaignUi()
{
    return {campaignTitle(), Tr::tr("Twenty-four missions on a chart of the sky."),
            campaignProgress,
            [](const CampaignDesk &desk) -> QWidget * { return new CampaignPage(desk); }};
}

} // namespace tf::betelgeuse
