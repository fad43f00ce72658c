#include "views/start/quick_play_bar.h"

#include "controllers/settings/quick_play.h"
#include "model/storage/preset_store.h"
#include "views/style/portrait.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>
#include <QStyledItemDelegate>

namespace tf {

namespace {

/// Introduces the levels in the open list. The closed box has no room for a name.
class CastDelegate : public QStyledItemDelegate
{
public:
    CastDelegate(const Cast &cast, QObject *parent) : QStyledItemDelegate(parent), m_cast(cast) {}

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const Level level = allLevels.at(index.row());
        option->text = m_cast.labelOf(level);
        option->icon = portraitIcon(m_cast, level);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = QSize(2, 2) * option->fontMetrics.height();
    }

private:
    const Cast &m_cast;
};

} // namespace

QuickPlayBar::QuickPlayBar(const Game &game) : m_game(game)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    m_preset = addBox("preset", tr("Rules"), 11);
    m_level = addBox("level", tr("Your opponent"), 8);
    m_side = addBox("side", tr("Your side"), 10);
    for (const Level level : allLevels) {
        m_level->addItem(levelName(level));
        m_level->setItemData(m_level->count() - 1, plainToolTip(game.cast.at(level).style),
                             Qt::ToolTipRole);
    }
    m_level->setItemDelegate(new CastDelegate(game.cast, m_level));
    m_level->view()->setMinimumWidth(m_level->view()->sizeHintForColumn(0) + 2 * Theme::space);
    connect(m_level, &QComboBox::currentIndexChanged, this,
            [this](int index) { emit levelChanged(allLevels.at(index)); });
    m_side->addItems({tr("Alternate"), tr("Go first"), tr("Go second"), tr("Any side")});
    m_side->setItemData(int(QuickPlay::Side::Alternate), tr("The next side for each new game."),
                        Qt::ToolTipRole);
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
    emit levelChanged(play.level);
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
