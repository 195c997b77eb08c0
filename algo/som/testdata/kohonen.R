# Trains kohonen's online map three times, and prints the least CPU seconds
# and the mean quantization and topographic errors.
suppressMessages(library(kohonen))
args <- commandArgs(trailingOnly = TRUE)
rows <- function(path) {
  values <- readBin(path, "double", file.size(path) / 8, endian = "little")
  matrix(values, ncol = as.integer(args[1]), byrow = TRUE)
}
data <- rows(args[2])
start <- rows(args[3])
grid <- somgrid(20, 20, "rectangular", neighbourhood.fct = "gaussian")
# On a rectangular grid kohonen takes the larger of the two offsets as the distance
# between units, which widens its Gaussian. Under the other name it measures the
# same square positions in a straight line, as we do.
if (Sys.getenv("GRID_DISTANCE") == "euclidean") grid$topo <- "hexagonal"

trial <- function(seed) {
  set.seed(seed)
  time <- system.time(map <- som(data, grid, rlen = 10, alpha = c(0.5, 0), radius = c(10, 1),
                                 init = start, keep.data = FALSE))
  weights <- map$codes[[1]]
  squared <- outer(rowSums(data^2), rowSums(weights^2), "+") - 2 * tcrossprod(data, weights)
  first <- max.col(-squared, "first")
  won <- cbind(seq_along(first), first)
  quantization <- mean(sqrt(squared[won]))
  squared[won] <- Inf
  apart <- abs(grid$pts[first, ] - grid$pts[max.col(-squared, "first"), ])
  c(time[["user.self"]] + time[["sys.self"]], quantization, mean(pmax(apart[, 1], apart[, 2]) > 1))
}
trials <- sapply(1:3, trial)
cat(min(trials[1, ]), mean(trials[2, ]), mean(trials[3, ]), "\n")
