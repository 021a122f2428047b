#pragma once

#include "core/detectors/detector.h"
#include "core/detectors/device.h"
#include "core/detectors/network/kernels.h"
#include "core/numeric/named_arrays.h"
#include "core/numeric/points.h"
#include "core/numeric/sample_array.h"

namespace oddscope {

/// A device and the kernels that run on it.
class Backend {
public:
    /// Also prepares the calling thread, which is the only one that may use the backend: LibTorch's thread count,
    /// denormal flag and stream all belong to the thread.
    explicit Backend(Device device);
    Backend(Device device, const Kernels& kernels);

    [[nodiscard]] const Kernels& kernels() const { return *m_kernels; }
    [[nodiscard]] bool isGpu() const { return m_device.is_cuda(); }

    [[nodiscard]] at::Tensor zeros(at::IntArrayRef shape, at::ScalarType type = at::kFloat) const;
    [[nodiscard]] at::Tensor upload(const std::vector<std::int64_t>& indices) const;

    /// A row for each point.
    [[nodiscard]] at::Tensor upload(const Points& points) const;
    /// Every row of `samples` as one [rows, width] view, by first frame. On a GPU, the runs that hold it at the same
    /// time share one copy, which stays in host memory if it would fill over half of what is free.
    [[nodiscard]] std::shared_ptr<const at::Tensor> rowsOf(const SampleArray& samples) const;

private:
    at::Device m_device;
    const Kernels* m_kernels;
};

/// bfloat16 where the method has the setting `precision`, that allows it, and the processor multiplies those itself.
at::ScalarType trainingTypeFor(const DetectorSetup& setup);

std::vector<float> toVector(const at::Tensor& tensor);
/// A point for each row of a matrix.
Points toPoints(const at::Tensor& matrix);
Array toArray(const at::Tensor& tensor);
/// Throws Error unless `arrays` has that name with the shape of `target`.
void copyNamed(const NamedArrays& arrays, const std::string& name, const at::Tensor& target);

} // namespace oddscope
