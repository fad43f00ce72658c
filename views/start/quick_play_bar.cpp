#include "views/start/quick_play_bar.h"

#include "controllers/settings/quick_play.h"
#include "model/storage/preset_store.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QHBoxLayout>

namespace tf {

QuickPlayBar::QuickPlayBar(const Game &game) : m_game(game)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    m_preset = addBox("preset", tr("Rules"), 11);
    m_level = addBox("level", tr("The bot's level"), 8);
    m_side = addBox("side", tr("Your side"), 10);
    for (const Level level : allLevels)
        m_level->addItem(levelName(level));
    m_side->addItems({tr("Go first"), tr("Go second"), tr("Any side")});
    m_side->setItemData(int(QuickPlay::Side::Random), tr("Drawn at random for each game."),
                        Qt::ToolTipRole);
}

/// The user's presets may have changed since it was last seen.
void QuickPlayBar::showEvent(QShowEvent *)
{
    m_preset->clear();
    for (const Preset &preset : m_game.schema.presets) {
        m_preset->addItem(preset.label, preset.id);
        m_preset->setItemData(m_preset->count() - 1, plainToolTip(preset.help), Qt::ToolTipRole);
    }
    for (const QString &name : PresetStore(m_game).names())
        m_preset->addItem(name, name);

    const QuickPlay play = QuickPlay::load(m_game);
    m_preset->setCurrentIndex(m_preset->findData(play.preset));
    m_level->setCurrentIndex(int(indexOf(play.level)));
    m_side->setCurrentIndex(int(play.side));
}

QComboBox *QuickPlayBar::addBox(const QString &id, const QString &name, int stretch)
{
    auto *box = new QComboBox;
    box->setObjectName(id + u'.' + m_game.id);
    box->setAccessibleName(tr("%1 in %2").arg(name, m_game.title));
    box->setToolTip(name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ignoreIdleWheel(*box);
    connect(box, &QComboBox::activated, this, &QuickPlayBar::remember);
    static_cast<QBoxLayout *>(layout())->addWidget(box, stretch);
    return box;
}

void QuickPlayBar::remember() const
{
    const QuickPlay play{m_preset->currentData().toString(), allLevels.at(m_level->currentIndex()),
                         QuickPlay::Side(m_side->currentIndex())};
    play.save(m_game);
}

} // namespace tf
