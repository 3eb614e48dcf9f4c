from godot import Resource, export, exposed


@exposed
class Item(Resource):
    price = export(int, default=1)
