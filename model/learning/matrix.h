#pragma once

#include <algorithm>
#include <cstddef>
#include <new>
#include <span>
#include <vector>

namespace tf::learning {

/// Begins each allocation on a cache line, so that no vector instruction has to read from two.
template <class T>
struct CacheAligned
{
    using value_type = T;
    static constexpr std::align_val_t alignment{64};

    T *allocate(std::size_t count)
    {
        return static_cast<T *>(::operator new(count * sizeof(T), alignment));
    }
    void deallocate(T *memory, std::size_t) { ::operator delete(memory, alignment); }
    bool operator==(const CacheAligned &) const = default;
};

/// Rows of numbers: a layer's weights, or its activations.
class Matrix
{
public:
    Matrix() = default;
    Matrix(int rows, int columns) { reset(rows, columns); }

    /// All zeros, in the memory that it already has.
    void reset(int rows, int columns)
    {
        m_rows = rows;
        m_columns = columns;
        m_values.resize(offsetOf(rows));
        std::ranges::fill(m_values, 0.0F);
    }

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }

    std::span<float> values() { return m_values; }
    std::span<const float> values() const { return m_values; }
    std::span<float> operator[](int row) { return values().subspan(offsetOf(row), m_columns); }
    std::span<const float> operator[](int row) const { return slice(row, 1); }
    /// Several rows, end to end.
    std::span<const float> slice(int firstRow, int count) const
    {
        return values().subspan(offsetOf(firstRow), offsetOf(count));
    }

    bool operator==(const Matrix &) const = default;

private:
    std::size_t offsetOf(int row) const { return std::size_t(row) * m_columns; }

    int m_rows = 0;
    int m_columns = 0;
    std::vector<float, CacheAligned<float>> m_values;
};

} // namespace tf::learning
