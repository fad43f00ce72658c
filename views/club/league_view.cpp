#include "views/club/league_view.h"

#include "controllers/clubs/joined_club.h"
#include "controllers/clubs/wording.h"
#include "views/club/offer_dialogs.h"
#include "views/club/ranking.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace tf {

namespace {

QString pointsText(double points)
{
    return QLocale().toString(points);
}

} // namespace

LeagueView::LeagueView(const Catalog &catalog, JoinedClub &joined)
    : m_catalog(catalog), m_club(joined),
      m_entrants({tr("Place"), tr("Player"), tr("Points"), tr("Tiebreak")}),
      m_fixtures({tr("Round"), tr("Game"), tr("Result")}), m_choice(new QComboBox),
      m_summary(plainLabel({}, "muted")), m_signUp(new QPushButton),
      m_start(new QPushButton(tr("Start"))), m_end(new QPushButton(tr("End…"))),
      m_new(new QPushButton(tr("New League…")))
{
    m_summary->setObjectName("leagueSummary");
    m_summary->setWordWrap(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, Theme::space, 0, 0);
    layout->addLayout(createHead());
    layout->addWidget(m_summary);
    m_tables = createTables();
    layout->addWidget(m_tables, 1);
    layout->addStretch();

    connect(m_choice, &QComboBox::activated, this, &LeagueView::present);
    connect(m_signUp, &QPushButton::clicked, this,
            [this] { m_club.ask(club::SignUp{shown().id, !hasSignedUp(shown())}); });
    connect(m_start, &QPushButton::clicked, this,
            [this] { m_club.ask(club::StartLeague{shown().id}); });
    connect(m_end, &QPushButton::clicked, this, &LeagueView::endLeague);
    connect(m_new, &QPushButton::clicked, this,
            [this] { showNewLeague(m_catalog, m_club, *window()); });
    connect(&joined.lobby(), &ClubLobby::changed, this, &LeagueView::listLeagues);
    listLeagues();
}

QLayout *LeagueView::createHead()
{
    m_choice->setAccessibleName(tr("League"));
    m_choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *head = new QHBoxLayout;
    head->addWidget(m_choice, 1);
    for (QPushButton *button : {m_signUp, m_start, m_end, m_new})
        head->addWidget(button);
    head->addStretch();
    return head;
}

QWidget *LeagueView::createTables()
{
    QTableView *entrants = rankingTable(m_entrants, tr("The league's table"));
    entrants->setObjectName("entrants");
    QTableView *fixtures = rankingTable(m_fixtures, tr("The league's games"));
    fixtures->setAccessibleDescription(tr("Enter opens a game."));
    connect(fixtures, &QTableView::activated, this, [this](const QModelIndex &index) {
        if (const club::Id table = shown().fixtures.value(index.row()).table; table != 0)
            emit gameChosen(table);
    });

    auto *tables = new QWidget;
    auto *row = new QHBoxLayout(tables);
    row->setContentsMargins({});
    row->addWidget(entrants, 1);
    row->addWidget(withPlaceholder(fixtures, tr("Games are paired once it starts.")), 1);
    return tables;
}

void LeagueView::listLeagues()
{
    if (m_club.lobby().leagues() != m_leagues) {
        const club::Id before = shown().id;
        const club::Id newest = m_leagues.value(0).id;
        m_leagues = m_club.lobby().leagues();
        m_choice->clear();
        for (const club::League &league : std::as_const(m_leagues))
            m_choice->addItem(league.name, league.id);
        if (m_leagues.value(0).id <= newest)
            m_choice->setCurrentIndex(std::max(0, m_choice->findData(before)));
    }
    present();
}

void LeagueView::present()
{
    using enum club::League::Stage;
    const club::League league = shown();
    const bool exists = league.id != 0;
    const bool isOrganiser = m_club.lobby().isOrganiser();
    m_choice->setVisible(exists);
    m_tables->setVisible(exists);
    m_signUp->setVisible(exists && league.stage == SigningUp);
    m_signUp->setText(hasSignedUp(league) ? tr("Withdraw") : tr("Sign Up"));
    setStyleProperty(*m_signUp, "primary", !hasSignedUp(league));
    m_start->setVisible(exists && isOrganiser && league.stage == SigningUp);
    m_end->setVisible(exists && isOrganiser && league.stage != Over);
    m_new->setVisible(isOrganiser);
    m_summary->setText(
        exists ? summaryOf(league)
               : tr("There is no league yet. An organiser can open one, and it then pairs "
                    "those who sign up, round after round."));

    QList<QStringList> rows;
    for (const club::League::Entrant &entrant : league.entrants)
        rows << QStringList{QString::number(rows.size() + 1), entrant.name,
                            pointsText(entrant.points), pointsText(entrant.tiebreak)};
    m_entrants.setRows(std::exchange(rows, {}));
    for (const club::League::Fixture &fixture : league.fixtures) {
        QStringList points;
        for (const double each : fixture.points)
            points << pointsText(each);
        rows << QStringList{QString::number(fixture.round), fixture.names.join(" – "),
                            points.isEmpty() ? tr("In play") : points.join(" – ")};
    }
    m_fixtures.setRows(rows);
}

QString LeagueView::summaryOf(const club::League &league) const
{
    QString stage = tr("Round %1 of %2").arg(league.round).arg(league.rounds);
    if (league.stage != club::League::Stage::Playing)
        stage = league.stage == club::League::Stage::Over ? tr("Over") : tr("Open for signing up");
    return QStringList{stage,
                       league.pairing == club::Pairing::Swiss ? tr("Swiss") : tr("Round robin"),
                       gameTitle(league.terms, m_catalog), termsText(league.terms, m_catalog)}
        .join(" · ");
}

bool LeagueView::hasSignedUp(const club::League &league) const
{
    return std::ranges::count(league.entrants, m_club.membership().name,
                              &club::League::Entrant::name)
           > 0;
}

void LeagueView::endLeague()
{
    const club::League league = shown();
    if (confirms(*window(), tr("End This League?"),
                 tr("No further round of %1 will be paired. End it?").arg(league.name)))
        m_club.ask(club::EndLeague{league.id});
}

club::League LeagueView::shown() const
{
    return m_leagues.value(m_choice->currentIndex());
}

} // namespace tf
