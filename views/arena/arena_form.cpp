#include "views/arena/arena_form.h"

#include "controllers/library/preferences.h"
#include "controllers/library/preset_store.h"
#include "model/core/seed.h"
#include "views/settings/player_editor.h"
#include "views/style/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QThread>

namespace tf {
namespace {

QSpinBox *countBox(const char *name, int value, int maximum)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(1, maximum);
    box->setValue(value);
    return box;
}

} // namespace

ArenaForm::ArenaForm(const Catalog &catalog, const PublicSetup &open,
                     const std::optional<ArenaPlan> &last)
    : m_catalog(catalog), m_open(open), m_lastSeats(last ? last->setup.seats : QList<Seat>()),
      m_game(new QComboBox), m_preset(new QComboBox),
      m_games(countBox("games", last ? last->games : 100, 100'000)),
      m_time(countBox("time", last ? int(last->limits.time.count()) : 20, 60'000)),
      m_jobs(countBox("jobs", last ? last->jobs : QThread::idealThreadCount(), mostThreads)),
      m_form(new QFormLayout(this))
{
    const PublicSetup initial = last ? last->setup : open;
    m_time->setSuffix(tr(" ms"));
    m_form->setContentsMargins({});
    m_form->setSpacing(Theme::space);
    m_form->addRow(tr("&Game"), m_game);
    m_form->addRow(tr("&Rules"), m_preset);
    m_form->addRow(tr("Game&s"), m_games);
    m_form->addRow(tr("&Time a turn"), m_time);
    m_form->addRow(tr("&At once"), m_jobs);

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
    Setup setup = Setup::withDefaultSeats(game(), RuleSet(m_preset->currentData().toJsonObject()),
                                          freshSeed());
    for (int seat = 0; seat < setup.seats.size(); ++seat) {
        const auto player = m_players[seat]->player();
        if (!player)
            return player.error().at(tr("Player %1").arg(seat + 1));
        setup.seats[seat].player = *player;
    }
    return ArenaPlan{.setup = setup,
                     .games = m_games->value(),
                     .limits = {.time = std::chrono::milliseconds(m_time->value())},
                     .allowances = Preferences::load().pace.allowances,
                     .openingActions = game().openingActions,
                     .jobs = m_jobs->value()};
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

void ArenaForm::listSeats()
{
    const qsizetype seats =
        game().seatNames(RuleSet(m_preset->currentData().toJsonObject())).size();
    while (m_players.size() < seats) {
        const Seat usual{.player = {m_players.isEmpty() ? Level::Master : Level::Skilled}};
        const Player player = m_lastSeats.value(m_players.size(), usual).player;
        m_players << new PlayerEditor(QString("player%1").arg(m_players.size()), player,
                                      PlayerEditor::Humans::Barred);
        m_form->addRow(tr("Player %1").arg(m_players.size()), m_players.last());
    }
    for (int seat = 0; seat < m_players.size(); ++seat)
        m_form->setRowVisible(m_players[seat], seat < seats);
}

} // namespace tf
