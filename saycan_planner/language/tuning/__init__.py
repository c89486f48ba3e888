"""LoRA adapters: training them, and the folders that hold them."""
