#pragma once

#include <QString>
#include <functional>

class QPainter;

namespace tf {

/// One part of a game's illustrated rulebook.
struct RuleSection
{
    QString title;
    QString text;
    /// If set, paints a picture into 600 units across and `pictureHeight` down.
    std::function<void(QPainter &)> paintPicture;
    int pictureHeight = 0;
};

inline constexpr int rulePictureWidth = 600;

} // namespace tf
