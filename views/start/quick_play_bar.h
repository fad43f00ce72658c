#pragma once

#include "model/core/game.h"

#include <QWidget>

class QComboBox;

namespace tf {

/// Under a game's card: the rules, the level and the side that its Play begins with.
class QuickPlayBar : public QWidget
{
    Q_OBJECT

public:
    explicit QuickPlayBar(const Game &game);

signals:
    void levelChanged(tf::Level level);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QComboBox *addBox(const QString &id, const QString &name, int stretch);
    void remember() const;

    const Game &m_game;
    QComboBox *m_preset = nullptr;
    QComboBox *m_level = nullptr;
    QComboBox *m_side = nullptr;
};

} // namespace tf
