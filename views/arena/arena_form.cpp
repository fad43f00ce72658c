#include "views/arena/arena_form.h"

#include "controllers/entrants/roster.h"
#include "controllers/settings/preferences.h"
#include "model/base/seed.h"
#include "model/base/text.h"
#include "model/storage/preset_store.h"
#include "views/style/file_chooser.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"
#include "views/widgets/player_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QThread>

namespace tf {
namespace {

constexpr int longestArenaTurn = 60'000;
/// The place among the formats of a match that has a sequential test.
constexpr int testFormat = 1;

QSpinBox *countBox(const QString &name, int value, int maximum, int minimum = 1)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(minimum, maximum);
    box->setValue(value);
    return box;
}

QSpinBox *leadBox(const QString &name, double value)
{
    constexpr int largest = int(Sprt::Hypotheses::largest);
    QSpinBox *box = countBox(name, int(value), largest, -largest);
    box->setSuffix(ArenaForm::tr(" Elo"));
    return box;
}

} // namespace

ArenaForm::ArenaForm(const Catalog &catalog, const PublicSetup &open,
                     const std::optional<ArenaPlan> &last)
    : m_catalog(catalog), m_open(open), m_lastEntrants(last ? last->entrants : QList<Entrant>()),
      m_game(new QComboBox), m_preset(new QComboBox), m_format(new QComboBox),
      m_playerCount(countBox("playerCount", std::max(3, int(m_lastEntrants.size())),
                             ArenaPlan::mostEntrants, 2)),
      m_elo0(leadBox("elo0", last && last->test ? last->test->elo0 : 0)),
      m_elo1(leadBox("elo1", last && last->test ? last->test->elo1 : 30)),
      m_games(countBox("games", last ? last->games : 100, 100'000)),
      m_time(countBox("time", last ? int(m_lastEntrants.first().limits.time.count()) : 20,
                      longestArenaTurn)),
      m_jobs(countBox("jobs", last ? last->jobs : QThread::idealThreadCount(), mostThreads)),
      m_sandbox(new QCheckBox(tr("Sand&box programs"))), m_form(new QFormLayout(this))
{
    const PublicSetup initial = last ? last->setup : open;
    m_time->setSuffix(tr(" ms"));
    m_form->setContentsMargins({});
    m_form->setSpacing(Theme::space);
    m_form->addRow(tr("&Game"), m_game);
    m_form->addRow(tr("&Rules"), m_preset);
    addFormats(last);
    m_form->addRow(tr("Game&s"), m_games);
    m_form->addRow(tr("&Time a turn"), m_time);
    m_form->addRow(tr("&At once"), m_jobs);
    m_sandbox->setObjectName("sandbox");
    m_sandbox->setChecked(last && last->sandbox);
    m_sandbox->setToolTip(plainToolTip(
        tr("Gives each program no network, and only its own files. Without this, a program can do "
           "whatever you can.")));
    auto *roster = new QPushButton(tr("Load Rost&er…"));
    roster->setAutoDefault(false);
    roster->setToolTip(plainToolTip(tr("A CSV file with the columns name and player.")));
    connect(roster, &QPushButton::clicked, this, &ArenaForm::chooseAndLoadRoster);
    m_form->addRow(roster, m_sandbox);

    for (const Game &each : catalog.games)
        m_game->addItem(each.title, each.id);
    m_game->setCurrentIndex(m_game->findData(initial.game->id));
    connect(m_game, &QComboBox::currentIndexChanged, this, [this] { listPresets({}); });
    connect(m_preset, &QComboBox::activated, this, &ArenaForm::listSeats);
    listPresets(initial.rules.toJson());
}

void ArenaForm::offerRulesOf(const PublicSetup &open)
{
    m_open = open;
    listPresets(m_preset->currentData().toJsonObject());
}

Expected<ArenaPlan> ArenaForm::plan() const
{
    ArenaPlan plan{.setup = Setup::withDefaultSeats(
                       game(), RuleSet(m_preset->currentData().toJsonObject()), freshSeed()),
                   .format = format(),
                   .games = m_games->value(),
                   .allowances = Preferences::load().pace.allowances,
                   .openingActions = game().openingActions,
                   .jobs = m_jobs->value()};
    if (isTest())
        plan.test = {double(m_elo0->value()), double(m_elo1->value())};
    for (int index = 0; index < playerCount(); ++index) {
        const auto player = m_players[index]->player();
        if (!player)
            return player.error().at(tr("Player %1").arg(index + 1));
        const QSpinBox *time = m_ownTimes[index]->value() > 0 ? m_ownTimes[index] : m_time;
        plan.entrants << Entrant{*player,
                                 {.time = std::chrono::milliseconds(time->value())},
                                 plainLine(m_names[index]->text(), Entrant::longestName),
                                 m_lastEntrants.value(index).folder};
    }
    if (m_sandbox->isChecked())
        plan.sandbox = Sandbox();
    const Status sound = plan.check();
    return sound ? Expected(plan) : sound.error();
}

void ArenaForm::addFormats(const std::optional<ArenaPlan> &last)
{
    m_format->setObjectName("format");
    m_format->addItem(tr("Match"), int(ArenaPlan::Format::OneTable));
    m_format->insertItem(testFormat, tr("Sequential test"), int(ArenaPlan::Format::OneTable));
    m_format->addItem(tr("Round robin"), int(ArenaPlan::Format::RoundRobin));
    m_format->addItem(tr("Gauntlet"), int(ArenaPlan::Format::Gauntlet));
    m_format->setToolTip(plainToolTip(tr(
        "A sequential test is a match that stops once it can tell which of two leads player 1 has. "
        "In a round robin every pair meets; in a gauntlet, player 1 meets each of the rest.")));
    if (last)
        m_format->setCurrentIndex(last->test ? testFormat : m_format->findData(int(last->format)));
    m_form->addRow(tr("&Format"), m_format);
    m_form->addRow(tr("&Players"), m_playerCount);
    m_form->addRow(tr("H&0: a lead of"), m_elo0);
    m_form->addRow(tr("H&1: a lead of"), m_elo1);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ArenaForm::listSeats);
    connect(m_playerCount, &QSpinBox::valueChanged, this, &ArenaForm::listSeats);
}

ArenaPlan::Format ArenaForm::format() const
{
    return ArenaPlan::Format(m_format->currentData().toInt());
}

bool ArenaForm::isTest() const
{
    return m_format->currentIndex() == testFormat;
}

int ArenaForm::playerCount() const
{
    if (format() != ArenaPlan::Format::OneTable)
        return m_playerCount->value();
    return int(game().seatNames(RuleSet(m_preset->currentData().toJsonObject())).size());
}

const Game &ArenaForm::game() const
{
    return m_catalog.games[m_game->currentIndex()];
}

void ArenaForm::listPresets(const QJsonObject &picked)
{
    m_preset->clear();
    for (const Preset &preset : game().schema.presets)
        m_preset->addItem(preset.label, preset.rules.toJson());
    const PresetStore store(game());
    for (const QString &name : store.names()) {
        if (const auto rules = store.load(name))
            m_preset->addItem(name, rules->toJson());
    }
    if (game().id == m_open.game->id && m_preset->findData(m_open.rules.toJson()) < 0)
        m_preset->addItem(tr("Those of the open game"), m_open.rules.toJson());
    if (!picked.isEmpty() && m_preset->findData(picked) < 0)
        m_preset->addItem(tr("As last time"), picked);
    m_preset->setCurrentIndex(std::max(0, m_preset->findData(picked)));
    listSeats();
}

void ArenaForm::addPlayer()
{
    const qsizetype index = m_players.size();
    const QString name = QString("player%1").arg(index);
    const QList<Level> levels{Level::Master, Level::Skilled, Level(6), Level::Casual, Level(2)};
    const Level usual = levels.value(index, Level::Novice);
    const Entrant last = m_lastEntrants.value(index, {{usual}, {.time = {}}});
    const int time = int(last.limits.time.count());
    m_ownTimes << countBox(name + ".time", time == m_time->value() ? 0 : time, longestArenaTurn, 0);
    m_ownTimes.last()->setSuffix(m_time->suffix());
    m_ownTimes.last()->setSpecialValueText(tr("Usual time"));
    m_ownTimes.last()->setAccessibleName(tr("Player %1's own time a turn").arg(index + 1));
    m_players << new PlayerEditor(name, game(), last.player, PlayerEditor::Humans::Barred);
    m_players.last()->addBeside(m_ownTimes.last());
    m_names << new QLineEdit(last.name);
    m_names.last()->setObjectName(name + ".name");
    m_names.last()->setPlaceholderText(tr("Player %1").arg(index + 1));
    m_names.last()->setAccessibleName(tr("Player %1's name").arg(index + 1));
    m_names.last()->setToolTip(plainToolTip(tr("Type a name, if you like.")));
    m_names.last()->setFixedWidth(6 * fontMetrics().height());
    m_names.last()->setCursorPosition(0);
    m_form->addRow(m_names.last(), m_players.last());
}

void ArenaForm::chooseAndLoadRoster()
{
    const auto path = chooseRoster(*this);
    if (!path)
        return;
    Warnings warnings;
    auto entrants = loadRoster(*path, &warnings);
    if (entrants && entrants->size() > ArenaPlan::mostEntrants)
        entrants = Error{tr("the roster has more than %1 players").arg(ArenaPlan::mostEntrants)};
    emit rosterRead(entrants ? warnings.join("; ") : entrants.error().message);
    if (!entrants)
        return;
    m_lastEntrants = *entrants;
    for (Entrant &entrant : m_lastEntrants)
        entrant.limits.time = {};
    for (PlayerEditor *row : std::exchange(m_players, {}))
        m_form->removeRow(row);
    m_names.clear();
    m_ownTimes.clear();
    m_playerCount->setValue(int(entrants->size()));
    if (playerCount() < entrants->size())
        m_format->setCurrentIndex(m_format->findData(int(ArenaPlan::Format::RoundRobin)));
    listSeats();
}

void ArenaForm::listSeats()
{
    const bool isMatch = format() == ArenaPlan::Format::OneTable;
    m_form->setRowVisible(m_playerCount, !isMatch);
    m_form->setRowVisible(m_elo0, isTest());
    m_form->setRowVisible(m_elo1, isTest());
    qobject_cast<QLabel *>(m_form->labelForField(m_games))
        ->setText(isTest()  ? tr("Game&s at most")
                  : isMatch ? tr("Game&s")
                            : tr("Game&s a table"));
    while (m_players.size() < playerCount())
        addPlayer();
    for (int index = 0; index < m_players.size(); ++index) {
        m_players[index]->setGame(game());
        m_form->setRowVisible(m_players[index], index < playerCount());
    }
}

} // namespace tf
