#pragma once

class QPainter;

namespace tf::evopawness {

void paintCover(QPainter &painter);

} // namespace tf::evopawness
