#pragma once

#include "model/core/character.h"

#include <QWidget>

namespace tf {

/// A character's portrait, name, rating and style. It hides for any other player.
class CharacterCard : public QWidget
{
    Q_OBJECT

public:
    explicit CharacterCard(QWidget *parent = nullptr);

    void present(const Cast &cast, const Player &player);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Character m_character;
    QString m_label;
};

} // namespace tf
