"""The cats as they live at home: on a skeleton, so that they can walk and lie down."""
